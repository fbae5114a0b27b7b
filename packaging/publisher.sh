# shellcheck shell=bash disable=SC2034
# Whoever publishes the game fills these in. The packages take them from here alone.

maintainer='Water Jug Puzzle developers <water-jug@example.org>'
homepage=https://example.org/water-jug
application_id=org.example.WaterJug
