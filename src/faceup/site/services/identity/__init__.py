"""Who a player is: accounts, logins and passwords."""
