"""What the commands tell whoever runs a server. They stay in English."""

from faceup.text.formatting import Message

SENTENCES: dict[str, Message] = {
    "serving": "Face Up is at {address} (Ctrl-C stops it)",
    "cannot_listen": "Can't listen on {host:quoted} port {port}: {reason}.",
    "port_in_use": (
        "Port {port} is in use, perhaps by another Face Up; stop that, or choose --port."
    ),
    "bad_setting": "{name} can't be {value:quoted}: {reason}.",
    "invitation_code_needed": (
        "Sign-up by invitation needs a code of six letters or digits in FACEUP_INVITATION_CODE."
    ),
    # Events
    "no_such_time_zone": "There is no time zone called {name:quoted}; try one like Europe/London.",
    "bad_time": "{text:quoted} is not a time; write it as 2027-01-08 19:30.",
    "unclear_time": (
        "The clocks change at {text:quoted} in {zone}; add the offset, as in 01:30+01:00."
    ),
    "time_is_a_span": "{text:quoted} looks like two times; give one to --from and one to --until.",
    "event_times": "The event opens on {opens} and closes on {closes}.",
    "bad_title": "An event's title is 1 to {limit} visible characters.",
    "bad_event_deals": "An event has 1 to {most} deals, all different.",
    "event_ends_too_soon": "An event must close after it opens, and in the future.",
    "no_such_event": "There is no event {id:quoted}.",
    "no_such_result": "{name:quoted} has no result in {contest:quoted}.",
    "done": "Done.",
    # The database
    "database_unusable": "Can't use the database {name}: {reason}.",
    "database_kind": "The database must be a SQLite file or a postgresql:// address.",
    "database_driver": "PostgreSQL needs a driver; install Face Up with its 'postgres' extra.",
    "database_too_new": (
        "The database {name} was made by a newer release, so it was left as it is; upgrade Face Up."
    ),
    "database_foreign": "The database {name} belongs to another program, so it was left as it is.",
    "database_missing": "There is no database at {name}.",
    "upgrade_breaks_links": (
        "Can't use the database {name}: upgrading it would leave rows without their owners."
    ),
    "backup_only_sqlite": "This command is for SQLite; for PostgreSQL use pg_dump and pg_restore.",
    "backup_exists": "{path} already exists; choose a new name for the backup.",
    "backup_failed": "Can't back up to {path}: {reason}.",
    "backed_up": "Backed up to {path}.",
    "database_in_use": "A server or another program has the database {name} open; stop it first.",
    "restore_failed": "Can't restore {path}: {reason}.",
    "replaced_database_kept": "The database that was replaced is kept as {path}.",
    "restored": "Restored {path}.",
    # Accounts
    "no_such_account": "There is no account called {name:quoted}.",
    "new_credentials": "Password: {password}\nRecovery code: {code}",
    "account_removed": "Removed, with all its games and results.",
    "confirm_removal": "Remove {name:quoted}, with all its games and results?",
}
