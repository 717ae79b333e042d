package bot

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/discord"
)

// definitions returns the commands as they are to be registered.
func definitions(commands []Command) (list []discord.Command) {
	for _, c := range commands {
		if c.Name != "" {
			list = append(list, c.wire())
		}
	}
	return list
}

func (c Command) wire() discord.Command {
	w := discord.Command{
		Type: int(discordgo.ChatApplicationCommand), Name: c.Name, Description: label(c.Description, maxDescription),
		Options: c.wireOptions(), Contexts: []int{discord.InServer},
	}
	if c.ManagersOnly {
		w.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
	}
	if !c.ServerOnly && !c.ManagersOnly {
		w.Contexts = append(w.Contexts, discord.InBotDM, discord.InGroupChat)
	}
	return w
}

func (c Command) wireOptions() []discord.Option {
	var list []discord.Option
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if sub.Handle == nil {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		list = append(list, discord.Option{Type: kind, Name: sub.Name, Description: label(sub.Description, maxDescription), Options: sub.wireOptions()})
	}
	for _, o := range c.Options {
		w := discord.Option{Name: o.Name, Description: label(o.Description, maxDescription), Required: o.Required}
		switch o.Kind {
		case StringOption:
			w.Type = discordgo.ApplicationCommandOptionString
			w.Choices, w.Autocomplete, w.MaxLength = append(w.Choices, wireChoices(o.Choices)...), o.Suggest != nil, o.Max
		case IntOption:
			w.Type = discordgo.ApplicationCommandOptionInteger
			if o.Max > o.Min {
				w.MinValue, w.MaxValue = new(discord.Bound(o.Min)), new(discord.Bound(o.Max))
			}
		case BoolOption:
			w.Type = discordgo.ApplicationCommandOptionBoolean
		case UserOption:
			w.Type = discordgo.ApplicationCommandOptionUser
		case ChannelOption:
			w.Type, w.ChannelTypes = discordgo.ApplicationCommandOptionChannel, []discordgo.ChannelType{
				discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews, discordgo.ChannelTypeGuildPublicThread,
			}
		}
		list = append(list, w)
	}
	return list
}

// wireChoices keeps the choices that fit. A name can be shortened; a value would change its meaning.
func wireChoices(choices []Choice) []discord.Choice {
	list := []discord.Choice{}
	for _, c := range choices {
		if len(list) < maxChoices && c.Name != "" && validKey(c.Value) {
			list = append(list, discord.Choice{Name: label(c.Name, maxChoiceName), Value: c.Value})
		}
	}
	return list
}
