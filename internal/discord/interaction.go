package discord

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Discord's ids, as the decimal strings that it sends.
type (
	// InteractionID names one command or click.
	InteractionID string
	// UserID names an account.
	UserID string
	// GuildID names a server.
	GuildID string
	// ChannelID names a channel.
	ChannelID string
	// MessageID names a message.
	MessageID string
)

// An Interaction is an INTERACTION_CREATE event. It is decoded here because
// discordgo loses the whole event over a component that it does not know.
type Interaction struct {
	ID             InteractionID             `json:"id"`
	Type           discordgo.InteractionType `json:"type"`
	App            string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Guild          GuildID                   `json:"guild_id"`
	Channel        ChannelID                 `json:"channel_id"`
	Member         *Member                   `json:"member"`
	User           User                      `json:"user"`
	FileLimit      int                       `json:"attachment_size_limit"`
	Message        ShownMessage              `json:"message"`
	Context        int                       `json:"context"`
	AppPermissions *uint64                   `json:"app_permissions,string"`
	Owners         struct {
		Server string `json:"0"`
		User   string `json:"1"`
	} `json:"authorizing_integration_owners"`
	ChannelInfo Channel `json:"channel"`
	Data        struct {
		GivenOption
		RegisteredIn GuildID      `json:"guild_id"`
		CustomID     string       `json:"custom_id"`
		Values       []string     `json:"values"`
		Fields       []GivenField `json:"components"`
		Resolved     struct {
			Users    map[UserID]User       `json:"users"`
			Members  map[UserID]Member     `json:"members"`
			Channels map[ChannelID]Channel `json:"channels"`
		} `json:"resolved"`
	} `json:"data"`
}

// A Channel is the one in which an interaction was made, or one that an option names.
type Channel struct {
	Type discordgo.ChannelType `json:"type"`
	// AppPermissions come only with a channel that an option names.
	AppPermissions uint64 `json:"app_permissions,string"`
}

// A User is an account.
type User struct {
	ID         UserID `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

// A Member is an account in a server.
type Member struct {
	User        User   `json:"user"`
	Nick        string `json:"nick"`
	Permissions uint64 `json:"permissions,string"`
}

// A GivenOption is a command, a subcommand or an option, as the user sent it.
type GivenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []GivenOption                          `json:"options"`
}

// A GivenField is the label around a modal's input.
type GivenField struct {
	Input struct {
		CustomID string `json:"custom_id"`
		Value    string `json:"value"`
	} `json:"component"`
}

// Time is when Discord made the interaction, as its id tells.
func (in *Interaction) Time() time.Time {
	const epoch = 1420070400000
	n, _ := strconv.ParseUint(string(in.ID), 10, 64) // what is no id dates from the epoch
	return time.UnixMilli(int64(n>>22) + epoch)
}

// Maker returns whoever made the interaction. Outside a server they have no nickname or permissions.
func (in *Interaction) Maker() Member {
	if in.Member != nil {
		return *in.Member
	}
	return Member{User: in.User}
}

// Command returns the full name of the command and its options.
func (in *Interaction) Command() (string, []GivenOption) {
	name, options := in.Data.Name, in.Data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	return name, options
}

// Text returns the option's value as text, whatever its type.
func (o GivenOption) Text() string {
	var text string
	if len(o.Value) == 0 || o.Value[0] != '"' || json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value) // a number or a boolean
	}
	return text
}
