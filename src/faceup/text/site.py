"""What the server refuses, and why."""

from faceup.text.formatting import N_, Message

SENTENCES: dict[str, Message] = {
    # Games
    "no_such_saved_game": N_("That game is not here, or belongs to another player."),
    "stale_version": N_("The game has changed since this was sent; here is how it stands now."),
    "start_needs_one": N_("A new game needs a deal, a position or a game to copy."),
    "no_deal_in_time": N_("The solver found no such deal in time; try again."),
    "no_deal_found": N_(
        "No such deal of {title:game} turned up in {seconds} s; its rules may allow none."
    ),
    "no_daily_board": N_("House rules have no daily board."),
    "daily_needs_login": N_("The daily board needs an account; log in or sign up to play it."),
    "no_such_day": N_("There is no daily board for {day:quoted}."),
    # Contests and replays
    "no_such_period": N_(
        "{text:quoted} is not a week such as 2026-W52 or a month such as 2026-12."
    ),
    "no_such_contest": N_("There is no such challenge or event. It may have been removed."),
    "contest_needs_login": N_("This board needs an account; log in or sign up to play it."),
    "contest_not_open": N_("This board is not open yet."),
    "nickname_needed": N_("Choose a nickname, so that the others know who you are."),
    "board_is_secret": N_("This board can't become a challenge until its ranking has closed."),
    "no_such_replay": N_("This replay is not here. Its link may have been taken back."),
    "replay_is_secret": N_("This game can be watched once its ranking has closed."),
    # Accounts
    "sign_up_closed": N_("This site is not taking new accounts."),
    "wrong_invitation": N_("The invitation code is wrong."),
    "name_not_allowed": N_("That name can't be used here; choose another."),
    "account_suspended": N_("This account is suspended; ask whoever runs this site."),
    "bad_name": N_("A name is 1 to {limit} visible characters."),
    "name_taken": N_("That name is taken; choose another."),
    "password_too_short": N_("A password needs at least {limit} characters."),
    "password_too_long": N_("A password can have at most {limit:,} characters."),
    "password_common": N_(
        "That password is too common or easy to guess; try a few unrelated words."
    ),
    "wrong_login": N_("The name or the password is wrong."),
    "wrong_password": N_("The password is wrong."),
    "wrong_recovery": N_("The name or the recovery code is wrong."),
    "log_in_first": N_("Log in first."),
    "logged_out": N_("You were logged out. Log in again to go on."),
    "other_player": N_("Someone else is logged in on this browser now, so nothing was done."),
    # Limits
    "busy": N_("The server is busy; try again in a moment."),
    "stopping": N_("The server is stopping; try again in a moment."),
    "database_away": N_("The database is full or can't be reached; try again soon."),
    "changed_meanwhile": N_("Another request changed the same thing; try again."),
    "too_many_logins": N_("Too many tries at a password; try again in {seconds:wait}."),
    "too_many_recoveries": N_("Too many tries at a recovery code; try again in {seconds:wait}."),
    "too_many_sign_ups": N_("Too many sign-ups from this address; try again in {seconds:wait}."),
    "too_many_new_games": N_("Too many new games; try again in {seconds:wait}."),
    "too_many_searches": N_("Too many questions for the solver; try again in {seconds:wait}."),
    "too_many_challenges": N_("Too many new challenges; try again in {seconds:wait}."),
    "too_many_requests": N_("Too many requests; try again in {seconds:wait}."),
    # Requests
    "foreign_origin": N_("This request came from another site, so it was refused."),
    "unknown_host": N_(
        "This server doesn't answer to that name; its host can add it with --allowed-hosts."
    ),
    "body_too_large": N_("The request is larger than {kib} KiB."),
    "headers_too_large": N_("The request's headers are larger than {kib} KiB."),
    "body_not_json": N_("The request's body must be a JSON object, sent as application/json."),
    "bad_field": N_("{field:quoted}: {reason}."),
    "no_such_page": N_("There is no such page."),
    "no_such_route": N_("There is no such route for that method."),
}
