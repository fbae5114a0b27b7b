<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APPLICATION_ID@</id>
  <name>Water Jug Puzzle</name>
  <summary>Measure an exact amount of water with unmarked jugs</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Fill, empty and pour until a jug holds exactly the amount that is asked for. There are sixty levels,
      a coach that gives a hint from any position, a map that plots your route, and packs and worksheets of your own.
    </p>
  </description>
  <launchable type="desktop-id">water-jug.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>water-jug</binary>
    <binary>water-jug-solve</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
