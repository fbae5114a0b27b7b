//! What only the desktop's message bus can tell on Linux. Each watch runs on a thread of its own, and a desktop that
//! does not answer leaves its last answer standing.

use zbus::blocking::{Connection, Proxy, connection};
use zbus::zvariant::{OwnedValue, Value};

const COLOR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");

/// Reports whether the system's theme is dark, now and at each change.
pub fn watch_theme(report: impl Fn(bool) + Send + 'static) {
    let report = move |scheme: &Value<'_>| report(prefers_dark(scheme));
    std::thread::spawn(move || -> zbus::Result<()> {
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let portal = Proxy::new(&Connection::session()?, service, path, "org.freedesktop.portal.Settings")?;
        let changes = portal.receive_signal_with_args("SettingChanged", &[(0, COLOR_SCHEME.0), (1, COLOR_SCHEME.1)])?;
        // Debian 12's portal has no `ReadOne`, and every later one still has `Read`.
        portal.call::<_, _, OwnedValue>("Read", &COLOR_SCHEME).iter().for_each(|scheme| report(scheme));
        for change in changes {
            report(&change.body().deserialize::<(&str, &str, Value<'_>)>()?.2);
        }
        Ok(())
    });
}

/// `Read` wraps the number twice.
fn prefers_dark(scheme: &Value<'_>) -> bool {
    if let Value::Value(inner) = scheme { prefers_dark(inner) } else { *scheme == Value::U32(1) }
}

/// Reports whether some screen reader listens for new names but not for announcements, now and as readers come and go.
pub fn watch_screen_readers(report: impl Fn(bool) + Send + 'static) {
    std::thread::spawn(move || -> zbus::Result<()> {
        let launcher = Proxy::new(&Connection::session()?, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")?;
        let bus = connection::Builder::address(launcher.call::<_, _, String>("GetAddress", &())?.as_str())?.build()?;
        let registry =
            Proxy::new(&bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "org.a11y.atspi.Registry")?;
        let (changes, mut reported) = (registry.receive_all_signals()?, false);
        // Asked over a connection of its own, where no burst of signals can hold up the answer.
        let asking =
            connection::Builder::address(launcher.call::<_, _, String>("GetAddress", &())?.as_str())?.build()?;
        let asking = Proxy::new(&asking, registry.destination(), registry.path(), registry.interface())?;
        for () in std::iter::once(()).chain(changes.map(drop)) {
            let is_deaf =
                misses_announcements(&asking.call::<_, _, Vec<(String, String)>>("GetRegisteredEvents", &())?);
            if std::mem::replace(&mut reported, is_deaf) != is_deaf {
                report(is_deaf);
            }
        }
        Ok(())
    });
}

/// `listeners` pairs each program with one event that it has asked for.
fn misses_announcements(listeners: &[(String, String)]) -> bool {
    let hears = |program: &String, wanted: &str| {
        listeners
            .iter()
            .any(|(other, event)| other == program && event.to_lowercase().replace('-', "").starts_with(wanted))
    };
    listeners.iter().any(|(program, _)| {
        hears(program, "object:propertychange:accessiblename") && !hears(program, "object:announcement")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_reader_that_hears_no_announcements_gets_them_as_names() {
        let events =
            ["Object:PropertyChange:AccessibleName", "Object:Announcement:"].map(|event| (":1.4".into(), event.into()));
        assert_eq!([0, 1, 2].map(|count| misses_announcements(&events[..count])), [false, true, false]);
    }

    #[test]
    fn the_colour_scheme_is_read_however_it_is_wrapped() {
        assert!(prefers_dark(&Value::U32(1)) && prefers_dark(&Value::Value(Box::new(Value::U32(1)))));
        assert!(!prefers_dark(&Value::U32(0)) && !prefers_dark(&Value::U32(2)));
    }
}
