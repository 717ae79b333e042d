package discord

import (
	"encoding/json"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// The values of an interaction's context, and of a command's contexts.
const (
	InServer    = 0
	InBotDM     = 1
	InGroupChat = 2
)

// A Command is a slash command as it is registered.
type Command struct {
	Type             int      `json:"type"`
	Name             string   `json:"name"`
	Description      string   `json:"description"`
	Options          []Option `json:"options,omitempty"`
	Permissions      string   `json:"default_member_permissions,omitempty"`
	Contexts         []int    `json:"contexts,omitempty"`
	IntegrationTypes []int    `json:"integration_types,omitempty"`
}

// An Option is an argument, a subcommand or a group of subcommands.
type Option struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []Choice                               `json:"choices,omitempty"`
	Options      []Option                               `json:"options,omitempty"`
	MinValue     *Bound                                 `json:"min_value,omitempty"`
	MaxValue     *Bound                                 `json:"max_value,omitempty"`
	MaxLength    int64                                  `json:"max_length,omitempty"`
	ChannelTypes []discordgo.ChannelType                `json:"channel_types,omitempty"`
}

// A Choice is a value under the name that the user sees.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Bound is the least or the greatest value of an integer option.
type Bound int64

// UnmarshalJSON reads a number in any notation, or a string, as which Discord may list a large one.
func (b *Bound) UnmarshalJSON(data []byte) error {
	var number json.Number
	if err := json.Unmarshal(data, &number); err != nil {
		return err
	}
	value, err := number.Float64() // exact, as no bound is beyond 2⁵³
	*b = Bound(value)
	return err
}

// installed returns the command for these kinds of install. With none it is one server's command, which takes no contexts.
func (c Command) installed(installs []int) Command {
	c.IntegrationTypes = installs
	switch {
	case len(installs) == 0:
		c.Contexts = nil
	case !slices.Contains(installs, userInstall):
		c.Contexts = slices.DeleteFunc(slices.Clone(c.Contexts), func(context int) bool { return context == InGroupChat })
	}
	return c
}
