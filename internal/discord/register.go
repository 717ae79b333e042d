package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/saloon/saloon/internal/work"
)

// maxSweep bounds the servers searched for leftover commands at the start. It is one page of Discord's list.
const maxSweep = "200"

// register makes Discord's list of commands match ours. It keeps trying,
// since the bot may not have been invited to its one server yet.
func (c *Client) register(ctx context.Context) error {
	pause := backOff{first: c.Timing.Reconnect}
	var app *application
	for {
		var err error
		if app == nil {
			app, err = c.introduce(ctx)
		}
		if err == nil {
			err = c.replaceCommands(ctx, app)
		}
		switch {
		case err == nil:
			c.log.Info("commands registered", "count", len(c.commands), "server", c.config.Guild)
			return nil
		case HasStatus(err, http.StatusBadRequest):
			return fmt.Errorf("registering the commands: %w", err)
		case app != nil && c.config.Guild != "" && HasStatus(err, http.StatusForbidden, http.StatusNotFound):
			c.log.Warn("the bot is not in the server named by DISCORD_GUILD_ID: invite it with the link above, or mend the id", "server", c.config.Guild)
		case ctx.Err() == nil && !errors.Is(err, ErrCutOff):
			c.log.Warn("cannot register the commands: trying again", "error", err)
		}
		if !work.Pause(ctx, max(pause.next(), c.banLeft())) {
			return nil
		}
	}
}

// replaceCommands registers the commands in one scope and clears them from the others.
func (c *Client) replaceCommands(ctx context.Context, app *application) error {
	global, err := get[[]listedCommand](ctx, c, c.commandsPath("")+"?with_localizations=true")
	if err != nil && !unrouted(err) {
		return err
	}
	// Discord refuses a list that would remove the command which launches an Activity.
	entryPoints := slices.DeleteFunc(slices.Clone(global), func(listed listedCommand) bool { return !listed.isEntryPoint() })
	switch {
	case err == nil && len(global) == len(entryPoints):
		// The last run may have been for one server, and Discord does not say which.
		guilds, _ := get[[]wireGuild](ctx, c, "/users/@me/guilds?limit="+maxSweep) // a leftover is also cleared when it is used
		for _, guild := range guilds {
			c.Sweep(ctx, guild.ID)
		}
	case c.config.Guild != "":
		if err := c.overwrite(ctx, "", nil, entryPoints); err != nil {
			return err
		}
	}
	if c.config.Guild != "" {
		entryPoints = nil
	}
	return c.overwrite(ctx, c.config.Guild, c.definitions(app), entryPoints)
}

// definitions returns the commands as they are to be registered.
func (c *Client) definitions(app *application) []Command {
	var installs []int
	if c.config.Guild == "" {
		installs = app.installs()
	}
	list := make([]Command, len(c.commands))
	for i, command := range c.commands {
		list[i] = command.installed(installs)
	}
	return list
}

// A listedCommand is a command as Discord lists it, with every field kept.
type listedCommand map[string]json.RawMessage

const entryPointCommand = 4

func (c listedCommand) isEntryPoint() bool { return string(c["type"]) == fmt.Sprint(entryPointCommand) }

// Sweep clears commands that an earlier run left in a server, once.
func (c *Client) Sweep(ctx context.Context, guild GuildID) {
	if _, done := c.swept.LoadOrStore(guild, true); done || guild == c.config.Guild {
		return
	}
	if err := c.overwrite(ctx, guild, nil, nil); err != nil && !HasStatus(err, http.StatusForbidden) {
		c.swept.Delete(guild)
		c.log.Warn("cannot clear leftover commands", "server", guild, "error", err)
	}
}

func (c *Client) commandsPath(guild GuildID) string {
	if guild == "" {
		return "/applications/" + c.app + "/commands"
	}
	return "/applications/" + c.app + "/guilds/" + string(guild) + "/commands"
}

// overwrite replaces the commands of a server, or the global ones, with ours and those to be kept.
func (c *Client) overwrite(ctx context.Context, guild GuildID, ours []Command, kept []listedCommand) error {
	list := make([]any, 0, len(ours)+len(kept))
	for _, command := range ours {
		list = append(list, command)
	}
	for _, command := range kept {
		list = append(list, command)
	}
	_, err := Send(ctx, c, Call{method: "PUT", path: c.commandsPath(guild)}, list, nil)
	return err
}
