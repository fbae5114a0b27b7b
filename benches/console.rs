//! Times `water-jug-solve` as a script would see it, with start-up and printing.

use std::process::{Command, Stdio};
use std::time::Instant;

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let levels: String = (8..1008).map(|size| format!("(name: \"{size}\", puzzle: \"7,{size} to 3\"),")).collect();
    std::fs::write(folder.path().join("1000.ron"), format!("[(name: \"Many\", levels: [{levels}])]"))?;
    for arguments in [
        "3,5 to 4",
        "--language ja 3,5 to 4",
        "--worksheet 3,5 to 4",
        "1000.ron",
        "--worksheet 1000.ron",
        "99991,99989 to 50000,0",
        "101,103,107,109 to 50,0,51,52",
        "997,991,983 to 500,501,0 least water",
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_water-jug-solve"));
        command.args(arguments.split(' ')).current_dir(&folder).stdout(Stdio::null());
        let run = |_| {
            let start = Instant::now();
            command.status().map(|_| start.elapsed())
        };
        let mut times = (0..7).map(run).collect::<Result<Vec<_>, _>>()?;
        times.sort();
        println!("{arguments}: {:.1?}", times[3]);
    }
    Ok(())
}
