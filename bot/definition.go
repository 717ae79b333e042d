package bot

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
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
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
}

type wireChoice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// wire defines a command for these kinds of install. With none it is one server's command, which takes no contexts.
func (c Command) wire(installs []int) wireCommand {
	w := wireCommand{
		Type: int(discordgo.ChatApplicationCommand), Name: c.Name, Description: label(c.Description, maxDescription),
		Options: c.wireOptions(), IntegrationTypes: installs,
	}
	if c.ManagersOnly {
		w.Permissions = strconv.Itoa(discordgo.PermissionManageServer)
	}
	if len(installs) == 0 {
		return w
	}
	w.Contexts = []int{inServer}
	if !c.ServerOnly && !c.ManagersOnly {
		w.Contexts = append(w.Contexts, inBotDM)
		if slices.Contains(installs, userInstall) {
			w.Contexts = append(w.Contexts, inGroupChat)
		}
	}
	return w
}

func (c Command) wireOptions() []wireOption {
	var list []wireOption
	for _, sub := range c.Subcommands {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if sub.Handle == nil {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		list = append(list, wireOption{Type: kind, Name: sub.Name, Description: label(sub.Description, maxDescription), Options: sub.wireOptions()})
	}
	for _, o := range c.Options {
		w := wireOption{Name: o.Name, Description: label(o.Description, maxDescription), Required: o.Required}
		switch o.Kind {
		case StringOption:
			w.Type = discordgo.ApplicationCommandOptionString
			w.Choices, w.Autocomplete, w.MaxLength = append(w.Choices, wireChoices(o.Choices)...), o.Suggest != nil, o.Max
		case IntOption:
			w.Type = discordgo.ApplicationCommandOptionInteger
			if o.Max > o.Min {
				w.MinValue, w.MaxValue = &o.Min, &o.Max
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
func wireChoices(choices []Choice) []wireChoice {
	list := []wireChoice{}
	for _, c := range choices {
		if len(list) < maxChoices && c.Name != "" && validKey(c.Value) {
			list = append(list, wireChoice{label(c.Name, maxChoiceName), c.Value})
		}
	}
	return list
}
