//! Saving on disks that refuse locks, syncs, reads and renames, and in folders that people tamper with.

mod common;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use common::*;
use water_jug::platform::desktop::{Desktop, Disk};
use water_jug::play::{Command, Opening, Play};
use water_jug::storage::Problem;

#[derive(Default)]
struct Faults {
    no_locks: AtomicBool,
    no_sync: AtomicBool,
    lost_writes: AtomicBool,
    unreadable: AtomicBool,
    renames_to_refuse: AtomicUsize,
    syncs: AtomicUsize,
    wakes: AtomicUsize,
}

impl Disk for Faults {
    fn open(&self, path: &Path) -> io::Result<File> {
        if self.unreadable.load(SeqCst) { Err(ErrorKind::PermissionDenied.into()) } else { File::open(path) }
    }

    fn try_lock(&self, file: &File) -> Result<(), TryLockError> {
        const ENOLCK: i32 = 37;
        if self.no_locks.load(SeqCst) {
            Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK)))
        } else {
            file.try_lock()
        }
    }

    fn sync(&self, _: &File) -> io::Result<()> {
        self.syncs.fetch_add(1, SeqCst);
        match (self.no_sync.load(SeqCst), self.lost_writes.load(SeqCst)) {
            (true, _) => Err(ErrorKind::Unsupported.into()),
            (_, true) => Err(ErrorKind::StorageFull.into()),
            _ => Ok(()),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self.renames_to_refuse.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1)) {
            Ok(_) => Err(ErrorKind::PermissionDenied.into()),
            Err(_) => fs::rename(from, to),
        }
    }
}

fn launch_on(profile: &Profile, faults: &Arc<Faults>) -> Play {
    let counter = faults.clone();
    let wake = Arc::new(move || _ = counter.wakes.fetch_add(1, SeqCst));
    Play::new(Opening::start(Arc::new(Desktop::new(Some(profile.folder()), faults.clone())), wake), None, WORDS.namer())
}

fn notices(play: &Play) -> usize {
    play.status().notices().count()
}

#[track_caller]
fn assert_tidy(profile: &Profile) {
    for entry in fs::read_dir(profile.folder()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name.ends_with(".ron") || name.ends_with(".lock"), "{name} was left behind");
    }
}

#[test]
fn a_disk_without_locks_or_sync_or_with_a_slow_rename_is_saved_to() {
    let kinds: [fn(&Faults); 3] = [
        |faults| faults.no_locks.store(true, SeqCst),
        |faults| faults.no_sync.store(true, SeqCst),
        |faults| faults.renames_to_refuse.store(3, SeqCst),
    ];
    for kind in kinds {
        let (profile, faults) = (Profile::new(), Arc::default());
        kind(&faults);
        let mut play = launch_on(&profile, &faults);
        play.solve();
        assert_has(profile.read("bests.ron"), "Best(2)");
        assert_eq!(notices(&play), 0);
        play.save_now();
        assert_tidy(&profile);
    }
}

#[test]
fn without_locks_two_windows_still_take_turns_and_an_abandoned_claim_is_taken_over() {
    let (profile, faults) = (Profile::new(), Arc::new(Faults { no_locks: true.into(), ..Faults::default() }));
    profile.write("bests.claim", "");
    launch_on(&profile, &faults).solve();
    let code = |capacity: u32| format!("1,{capacity} to {}", capacity - 1);
    std::thread::scope(|scope| {
        for capacities in [10..40, 40..70] {
            scope.spawn(|| {
                let mut play = launch_on(&profile, &faults);
                for capacity in capacities {
                    play.open(&code(capacity));
                    play.make("BF BA");
                }
            });
        }
    });
    let play = profile.launch();
    assert!((10..70).all(|capacity| play.best(&code(capacity)) == Some(2)) && play.best("3,5 to 2") == Some(2));
}

#[test]
fn a_failed_save_is_tried_again_at_rest_and_only_its_success_wakes_the_window() {
    let (profile, faults) = (Profile::new(), Arc::new(Faults { lost_writes: true.into(), ..Faults::default() }));
    let mut play = launch_on(&profile, &faults);
    play.solve();
    assert!(matches!(play.problems()[..], [(_, Problem::NotSaved(_)), ..]));
    play.save_now();
    let (tries, wakes) = (faults.syncs.load(SeqCst), faults.wakes.load(SeqCst));
    eventually("two more rounds of saving", || (faults.syncs.load(SeqCst) >= tries + 4).then_some(()));
    assert_eq!(faults.wakes.load(SeqCst), wakes);
    assert!(!profile.folder().join("bests.ron").exists());

    faults.lost_writes.store(false, SeqCst);
    eventually("the best", || fs::read_to_string(profile.folder().join("bests.ron")).ok());
    play.until(|play| (notices(play) == 0).then_some(()));
    assert!(faults.wakes.load(SeqCst) > wakes);
    assert_eq!(profile.launch().best("3,5 to 2"), Some(2));
}

#[test]
fn no_temporary_file_outlasts_a_refused_rename_or_a_killed_game() {
    let (profile, faults) = (Profile::new(), Arc::new(Faults { renames_to_refuse: 999.into(), ..Faults::default() }));
    let mut play = launch_on(&profile, &faults);
    play.solve();
    assert!(matches!(play.problems()[..], [(_, Problem::NotSaved(_)), ..]));
    drop(play);
    assert_tidy(&profile);
    profile.write("packs.ron.saving", "(version: 1, entr");
    profile.launch();
    assert_tidy(&profile);
}

#[test]
fn a_file_that_cannot_be_read_for_a_while_costs_nothing_and_is_merged_afterwards() {
    let (profile, faults) = (Profile::new(), Arc::<Faults>::default());
    let mut play = launch_on(&profile, &faults);
    play.solve();
    play.open("3,5 to 4");
    play.make("BF BA");
    play.save_now();
    let mut other = profile.launch_on("4,7 to 1");
    other.solve();
    other.open("4,9 to 6");
    other.make("AF");
    drop(other);

    faults.unreadable.store(true, SeqCst);
    let before = profile.read("bests.ron");
    play.run(Command::Refresh);
    assert_eq!((play.game().moves(), play.best("3,5 to 2")), (2, Some(2)));
    assert!(matches!(play.problems()[..], [(_, Problem::Unreadable(_)), ..]));
    play.solve();
    assert_eq!(profile.read("bests.ron"), before);

    faults.unreadable.store(false, SeqCst);
    play.until(|play| (notices(play) == 0).then_some(()));
    for play in [play, profile.launch()] {
        assert_eq!(["3,5 to 2", "3,5 to 4", "4,7 to 1"].map(|code| play.best(code)), [Some(2), Some(6), Some(4)]);
    }
    assert_eq!(profile.launch_on("4,9 to 6").game().moves(), 1);
}

#[test]
fn bests_that_cannot_be_read_at_launch_turn_up_by_themselves() {
    let (profile, faults) = (Profile::new(), Arc::new(Faults { unreadable: true.into(), ..Faults::default() }));
    profile.launch().solve();
    let mut play = launch_on(&profile, &faults);
    assert_eq!(play.best("3,5 to 2"), None);
    faults.unreadable.store(false, SeqCst);
    assert_eq!(play.until(|play| play.best("3,5 to 2")), 2);
}

#[test]
fn a_folder_that_is_deleted_or_spoilt_under_the_game_is_written_again() {
    let mishaps: [fn(&Profile); 2] = [
        |profile| fs::remove_dir_all(profile.folder()).unwrap(),
        |profile| {
            ["bests", "attempts", "puzzles"].into_iter().for_each(|file| profile.write(&format!("{file}.ron"), ""))
        },
    ];
    for (mishap, command) in [(0, Command::Refresh), (0, Command::Save), (1, Command::Refresh)] {
        let profile = Profile::new();
        let mut play = profile.launch_on("2,7 to 3");
        play.solve();
        play.run(Command::Restart);
        play.make("AF");
        play.save_now();
        mishaps[mishap](&profile);
        play.run(command);
        for play in [&play, &profile.launch_on("2,7 to 3")] {
            assert_eq!((play.best("2,7 to 3"), play.game().moves()), (Some(4), 1));
            assert_eq!(play.my_puzzles().pack.levels.len(), 1);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through_and_the_mode_is_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let profile = Profile::new();
    profile.write_entries("kept.ron", "");
    let [bests, export] = [profile.folder().join("kept.ron"), profile.elsewhere("real.ron")];
    fs::write(&export, "").unwrap();
    let links =
        [profile.folder().join("bests.ron"), profile.elsewhere("mine.ron"), profile.folder().join("library.ron")];
    for (target, link) in ["kept.ron", "real.ron", "../not yet.ron"].into_iter().zip(&links) {
        symlink(target, link).unwrap();
    }
    for file in [&bests, &export] {
        fs::set_permissions(file, fs::Permissions::from_mode(0o640)).unwrap();
    }
    let mut play = profile.launch_on("2,7 to 3");
    play.solve();
    play.run(Command::WriteFile(profile.elsewhere("mine.ron"), "2,7 to 3".into()));
    assert!(links.iter().all(|link| link.is_symlink() && fs::read_to_string(link).unwrap().contains("2,7 to 3")));
    assert_eq!([bests, export].map(|file| fs::metadata(file).unwrap().permissions().mode() & 0o777), [0o640; 2]);
}

#[test]
fn of_two_entries_for_one_puzzle_the_better_best_wins() {
    let (better, others) = ("\"3,5 to 4\": Best(6),", ["\"3,5 to 4\": Best(8),", "\"3, 5 -> 4\": Helped,"]);
    for (other, between) in others.into_iter().flat_map(|other| [(other, "\n"), (other, "\n=======\n")]) {
        for entries in [[better, other], [other, better]] {
            let profile = Profile::new();
            profile.write_entries("bests.ron", &format!("\n{}\n", entries.join(between)));
            profile.launch().solve();
            assert_eq!(profile.launch().best("3,5 to 4"), Some(6), "{entries:?}");
        }
    }
}
