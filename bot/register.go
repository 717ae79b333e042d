package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

const (
	// invitePermissions let the bot edit a message of its own, picture and all,
	// after its token has expired. Replies need none.
	invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles

	// maxSweep bounds the servers searched for leftover commands at the start.
	maxSweep = 200
)

type wireCommand struct {
	Type             int          `json:"type"`
	Name             string       `json:"name"`
	Description      string       `json:"description"`
	Options          []wireOption `json:"options,omitempty"`
	Permissions      string       `json:"default_member_permissions,omitempty"`
	Contexts         []int        `json:"contexts,omitempty"`
	IntegrationTypes []int        `json:"integration_types,omitempty"`
}

type wireOption struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []wireChoice                           `json:"choices,omitempty"`
	Options      []wireOption                           `json:"options,omitempty"`
	MinValue     *int64                                 `json:"min_value,omitempty"`
	MaxValue     *int64                                 `json:"max_value,omitempty"`
	MaxLength    int64                                  `json:"max_length,omitempty"`
}

type wireChoice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// register makes Discord's list of commands match ours. It keeps trying,
// since the bot may not have been invited to its one server yet.
func (b *Bot) register(ctx context.Context, r ready) error {
	b.log.Info("add the bot to a server with this link", "invite", fmt.Sprintf(
		"https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", b.app, invitePermissions))
	pause := backOff{first: b.timing.reconnect}
	for {
		err := b.replaceCommands(ctx, r)
		switch {
		case err == nil:
			b.log.Info("commands registered", "count", len(b.commands), "server", b.config.Guild)
			return nil
		case hasStatus(err, http.StatusBadRequest):
			return fmt.Errorf("registering the commands: %w", err)
		case b.config.Guild != "" && (hasStatus(err, http.StatusForbidden) || hasStatus(err, http.StatusNotFound)):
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
func (b *Bot) replaceCommands(ctx context.Context, r ready) error {
	global, err := get[[]json.RawMessage](ctx, b.rest, b.commandsPath(""))
	if err != nil && !unrouted(err) {
		return err
	}
	// With no global commands, the last run may have been for one server,
	// and Discord does not say which.
	if err == nil && len(global) == 0 {
		for _, guild := range r.Guilds[:min(len(r.Guilds), maxSweep)] {
			b.sweep(ctx, guild.ID)
		}
	} else if b.config.Guild != "" {
		if err := b.overwrite(ctx, "", nil); err != nil {
			return err
		}
	}
	return b.overwrite(ctx, b.config.Guild, b.commands)
}

// sweep clears commands that an earlier run left in a server, once.
func (b *Bot) sweep(ctx context.Context, guild GuildID) {
	if _, done := b.swept.LoadOrStore(guild, true); done || guild == b.config.Guild {
		return
	}
	if err := b.overwrite(ctx, guild, nil); err != nil && !hasStatus(err, http.StatusForbidden) {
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

func (b *Bot) overwrite(ctx context.Context, guild GuildID, commands []Command) error {
	const inServers, inDirectMessages, installedInServers = 0, 1, 0
	list := make([]wireCommand, len(commands))
	for i, c := range commands {
		w := wireCommand{Type: int(discordgo.ChatApplicationCommand), Name: c.Name, Description: c.Description, Options: c.wireOptions()}
		if c.ManagersOnly {
			w.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
		}
		if guild == "" {
			w.Contexts, w.IntegrationTypes = []int{inServers}, []int{installedInServers}
			if !c.ServerOnly && !c.ManagersOnly {
				w.Contexts = append(w.Contexts, inDirectMessages)
			}
		}
		list[i] = w
	}
	body, err := json.Marshal(list)
	if err != nil {
		return err
	}
	_, err = b.rest.do(ctx, call{method: "PUT", path: b.commandsPath(guild), contentType: "application/json", body: body})
	return err
}

func (c Command) wireOptions() []wireOption {
	var list []wireOption
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if sub.Handle == nil {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		list = append(list, wireOption{Type: kind, Name: sub.Name, Description: sub.Description, Options: sub.wireOptions()})
	}
	for _, o := range c.Options {
		w := wireOption{Name: o.Name, Description: o.Description, Required: o.Required}
		switch o.Kind {
		case StringOption:
			w.Type = discordgo.ApplicationCommandOptionString
			w.Choices, w.Autocomplete, w.MaxLength = wireChoices(o.Choices), o.Suggest != nil, o.Max
		case IntOption:
			w.Type = discordgo.ApplicationCommandOptionInteger
			if o.Max > o.Min {
				w.MinValue, w.MaxValue = &o.Min, &o.Max
			}
		case BoolOption:
			w.Type = discordgo.ApplicationCommandOptionBoolean
		case UserOption:
			w.Type = discordgo.ApplicationCommandOptionUser
		}
		list = append(list, w)
	}
	return list
}

// wireChoices keeps the choices that fit. A name can be shortened; a value would change its meaning.
func wireChoices(choices []Choice) []wireChoice {
	list := []wireChoice{}
	for _, c := range choices {
		if len(list) < maxChoices && c.Name != "" && validKey(c.Value) {
			list = append(list, wireChoice{shorten(c.Name, maxChoiceName), c.Value})
		}
	}
	return list
}
