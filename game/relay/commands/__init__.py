"""The subcommands of `codebreaker` that run a relay, or look after its database."""
