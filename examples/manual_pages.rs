//! Writes the man pages of both programs into a folder, from their command lines.

use water_jug::platform::desktop::arguments;
use water_jug::text::Words;

fn main() -> std::io::Result<()> {
    let (folder, words) = (std::env::args_os().nth(1).unwrap_or(".".into()), Words::english());
    for command in [arguments::game(&words), arguments::solver(&words)] {
        // A man page has one line for what the program is.
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let command = command.about(about.lines().next().unwrap_or_default().to_owned()).long_about(about);
        clap_mangen::Man::new(command).section("6").generate_to(&folder)?;
    }
    Ok(())
}
