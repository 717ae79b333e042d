package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
)

// maxSweep bounds the servers searched for leftover commands at the start. It is one page of Discord's list.
const maxSweep = "200"

// register makes Discord's list of commands match ours. It keeps trying,
// since the bot may not have been invited to its one server yet.
func (b *Bot) register(ctx context.Context) error {
	pause := backOff{first: b.timing.reconnect}
	var app *application
	for {
		var err error
		if app == nil {
			app, err = b.introduce(ctx)
		}
		if err == nil {
			err = b.replaceCommands(ctx, app)
		}
		switch {
		case err == nil:
			b.log.Info("commands registered", "count", len(b.commands), "server", b.config.Guild)
			return nil
		case hasStatus(err, http.StatusUnauthorized):
			return errBadToken()
		case hasStatus(err, http.StatusBadRequest):
			return fmt.Errorf("registering the commands: %w", err)
		case app != nil && b.config.Guild != "" && (hasStatus(err, http.StatusForbidden) || hasStatus(err, http.StatusNotFound)):
			b.log.Warn("the bot is not in the server named by DISCORD_GUILD_ID: invite it with the link above, or mend the id", "server", b.config.Guild)
		case ctx.Err() == nil:
			b.log.Warn("cannot register the commands: trying again", "error", err)
		}
		if !sleep(ctx, pause.next()) {
			return nil
		}
	}
}

// replaceCommands registers the commands in one scope and clears them from the others.
func (b *Bot) replaceCommands(ctx context.Context, app *application) error {
	global, err := get[[]listedCommand](ctx, b.rest, b.commandsPath("")+"?with_localizations=true")
	if err != nil && !unrouted(err) {
		return err
	}
	// Discord refuses a list that would remove the command which launches an Activity.
	entryPoints := slices.DeleteFunc(slices.Clone(global), func(c listedCommand) bool { return !c.isEntryPoint() })
	switch {
	case err == nil && len(global) == len(entryPoints):
		// The last run may have been for one server, and Discord does not say which.
		guilds, _ := get[[]wireGuild](ctx, b.rest, "/users/@me/guilds?limit="+maxSweep) // a leftover is also cleared when it is used
		for _, guild := range guilds {
			b.sweep(ctx, guild.ID)
		}
	case b.config.Guild != "":
		if err := b.overwrite(ctx, "", nil, entryPoints); err != nil {
			return err
		}
	}
	if b.config.Guild != "" {
		entryPoints = nil
	}
	return b.overwrite(ctx, b.config.Guild, b.definitions(app), entryPoints)
}

// definitions returns the commands as they are to be registered.
func (b *Bot) definitions(app *application) []wireCommand {
	var installs []int
	if b.config.Guild == "" {
		installs = app.installs()
	}
	list := make([]wireCommand, len(b.commands))
	for i, c := range b.commands {
		list[i] = c.wire(installs)
	}
	return list
}

// A listedCommand is a command as Discord lists it, with every field kept.
type listedCommand map[string]json.RawMessage

const entryPointCommand = 4

func (c listedCommand) isEntryPoint() bool { return string(c["type"]) == fmt.Sprint(entryPointCommand) }

// sweep clears commands that an earlier run left in a server, once.
func (b *Bot) sweep(ctx context.Context, guild GuildID) {
	if _, done := b.swept.LoadOrStore(guild, true); done || guild == b.config.Guild {
		return
	}
	if err := b.overwrite(ctx, guild, nil, nil); err != nil && !hasStatus(err, http.StatusForbidden) {
		b.swept.Delete(guild)
		b.log.Warn("cannot clear leftover commands", "server", guild, "error", err)
	}
}

func (b *Bot) commandsPath(guild GuildID) string {
	if guild == "" {
		return "/applications/" + b.app + "/commands"
	}
	return "/applications/" + b.app + "/guilds/" + string(guild) + "/commands"
}

// overwrite replaces the commands of a server, or the global ones, with ours and those to be kept.
func (b *Bot) overwrite(ctx context.Context, guild GuildID, ours []wireCommand, kept []listedCommand) error {
	list := make([]any, 0, len(ours)+len(kept))
	for _, c := range ours {
		list = append(list, c)
	}
	for _, c := range kept {
		list = append(list, c)
	}
	_, err := send(ctx, b.rest, call{method: "PUT", path: b.commandsPath(guild)}, list, nil)
	return err
}
