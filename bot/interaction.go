package bot

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/dustin/go-humanize"
)

// defaultFileLimit holds where an interaction names no other.
const defaultFileLimit = 10 << 20

// An interaction is an INTERACTION_CREATE event. It is decoded here because
// discordgo loses the whole event over a component that it does not know.
type interaction struct {
	ID        InteractionID             `json:"id"`
	Type      discordgo.InteractionType `json:"type"`
	App       string                    `json:"application_id"`
	Token     string                    `json:"token"`
	Guild     GuildID                   `json:"guild_id"`
	Channel   ChannelID                 `json:"channel_id"`
	Member    *wireMember               `json:"member"`
	User      wireUser                  `json:"user"`
	FileLimit int                       `json:"attachment_size_limit"`
	Message   shownMessage              `json:"message"`
	standing
	Data struct {
		givenOption
		RegisteredIn GuildID      `json:"guild_id"`
		CustomID     string       `json:"custom_id"`
		Values       []string     `json:"values"`
		Components   []givenField `json:"components"`
		Resolved     struct {
			Users    map[UserID]wireUser       `json:"users"`
			Members  map[UserID]wireMember     `json:"members"`
			Channels map[ChannelID]wireChannel `json:"channels"`
		} `json:"resolved"`
	} `json:"data"`
}

type wireUser struct {
	ID         UserID `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot"`
}

type wireMember struct {
	User        wireUser `json:"user"`
	Nick        string   `json:"nick"`
	Permissions uint64   `json:"permissions,string"`
}

// A givenOption is a command, a subcommand or an option, as the user sent it.
type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []givenOption                          `json:"options"`
}

// A givenField is the label around a modal's input.
type givenField struct {
	Input struct {
		CustomID string `json:"custom_id"`
		Value    string `json:"value"`
	} `json:"component"`
}

// time reads the moment that a snowflake holds.
func (id InteractionID) time() time.Time {
	const epoch = 1420070400000
	n, _ := strconv.ParseUint(string(id), 10, 64) // what is no id dates from the epoch
	return time.UnixMilli(int64(n>>22) + epoch)
}

func (u wireUser) named(nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Username: u.Username, Bot: u.Bot}
}

func (o givenOption) text() string {
	var text string
	if len(o.Value) == 0 || o.Value[0] != '"' || json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value) // a number or a boolean
	}
	return unmarkSuits(text)
}

// command returns the full name of the command and its options.
func (in *interaction) command() (string, []givenOption) {
	name, options := in.Data.Name, in.Data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		name, options = name+" "+options[0].Name, options[0].Options
	}
	return name, options
}

func (in *interaction) request() *Request {
	r := &Request{
		ID:            in.ID,
		User:          in.User.named(""),
		Guild:         in.Guild,
		Channel:       in.Channel,
		FileLimit:     cmp.Or(in.FileLimit, defaultFileLimit),
		Args:          parseAction(in.Data.CustomID).Args,
		Selected:      in.Data.Values,
		Time:          in.ID.time(),
		CanPost:       in.canPost(),
		Guest:         in.guest(),
		ForcedPrivate: in.forcedPrivate(),
		Origin:        in.ref(in.Message.ID, in.Message.private()),
		values:        map[string]string{},
		users:         map[UserID]User{},
	}
	if m := in.Member; m != nil {
		r.User = m.User.named(m.Nick)
		r.Manager = m.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
	}
	_, options := in.command()
	for _, o := range options {
		r.values[o.Name] = o.text()
	}
	for _, field := range in.Data.Components {
		r.values[field.Input.CustomID] = unmarkSuits(field.Input.Value)
	}
	for id, u := range in.Data.Resolved.Users {
		r.users[id] = u.named(in.Data.Resolved.Members[id].Nick)
	}
	r.openChannels = in.openChannels()
	return r
}

// admit enforces the definition. Discord's client does so too, but a server
// can override permissions, and a client may hold an older definition.
func (c Command) admit(r *Request) error {
	if r.Guild == "" && (c.ServerOnly || c.ManagersOnly) {
		return Refuse("That only works in a server. Try it in one of your server's channels.")
	}
	if c.ManagersOnly && !r.Manager {
		return Refuse("That is for members with the **Manage Server** permission. Ask one of them.")
	}
	for _, o := range c.Options {
		if fault := o.fault(r); fault != "" {
			return Refuse(fmt.Sprintf("`%s` %s.", o.Name, fault))
		}
	}
	return nil
}

// fault says what is wrong with the option's value, if anything.
func (o Option) fault(r *Request) string {
	value, given := r.values[o.Name]
	switch {
	case !given && o.Required:
		return "is missing: add it and send the command again"
	case !given:
	case o.Kind == IntOption:
		n, err := strconv.ParseInt(value, 10, 64)
		if o.Max > o.Min && (err != nil || n < o.Min || n > o.Max) {
			return fmt.Sprintf("must be a whole number from %s to %s", humanize.Comma(o.Min), humanize.Comma(o.Max))
		} else if err != nil {
			return "must be a whole number"
		}
	case o.Kind != StringOption:
	case o.Max > 0 && int64(length(value)) > o.Max:
		return fmt.Sprintf("can be at most %s characters long", humanize.Comma(o.Max))
	case len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c Choice) bool { return c.Value == value }):
		names := make([]string, len(o.Choices))
		for i, c := range o.Choices {
			names[i] = Escape(c.Name)
		}
		return "must be one of: " + strings.Join(names, ", ")
	}
	return ""
}
