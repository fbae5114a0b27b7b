//! Gives the Windows programs their icon and version data.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/icon/water-jug.ico";
    println!("cargo::rerun-if-changed={ICON}");
    // A new language is a new folder, which the compiler would not notice.
    println!("cargo::rerun-if-changed=languages");
    // `cfg!` would describe the machine that builds, not the one that plays.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "windows") {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Water Jug Puzzle")
            .set("FileDescription", "Water Jug Puzzle")
            .compile()?;
    }
    Ok(())
}
