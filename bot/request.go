package bot

import (
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/internal/discord"
)

// Discord's ids, as the decimal strings that it sends.
type (
	// InteractionID names one command or click.
	InteractionID = discord.InteractionID
	// UserID names an account.
	UserID = discord.UserID
	// GuildID names a server. It is empty in direct messages and group chats.
	GuildID = discord.GuildID
	// ChannelID names a channel.
	ChannelID = discord.ChannelID
	// MessageID names a message.
	MessageID = discord.MessageID
)

// A User is a person or a bot, under the name shown in this server.
// The name is the user's own text: pass it through [Escape] to show it.
type User struct {
	ID   UserID
	Name string
	// Username is the account's own name, which Discord keeps to ASCII.
	Username string
	Bot      bool
}

// A Request is one command, click or submitted modal.
type Request struct {
	ID      InteractionID
	User    User
	Guild   GuildID
	Channel ChannelID
	// Manager says that the user has Manage Server here.
	Manager bool
	// Time is when Discord made the interaction, by Discord's clock.
	Time time.Time
	// CanPost says that the bot may post and edit whole messages through the
	// channel, which it needs once a token has expired. Replies need no rights.
	CanPost bool
	// Guest says that the bot is not a member here, and is reached through
	// someone's own install, who need not be User. Guild is then the id of
	// the server, or empty in a group chat.
	Guest bool
	// ForcedPrivate says that Discord will show every reply to the user alone.
	ForcedPrivate bool
	// FileLimit is the size in bytes of the largest file that a reply may carry.
	FileLimit int
	// Args are the arguments of the [Action] that was pressed or submitted.
	Args []string
	// Selected are the values picked in a select.
	Selected []string
	// Origin reaches the message that this request creates (a command) or
	// was pressed on (a button), for [Bot.Edit]. A press's token reaches
	// that message only if the reply is an Update or Silent.
	Origin MessageRef

	values map[string]string // options and modal fields, as text
	users  map[UserID]User   // everyone whom the options name or mention

	openChannels []ChannelID
	// lostPress is nil unless an earlier press was lost. It records that the handler has asked.
	lostPress *atomic.Bool
}

// A MessageRef reaches a message after its handler has returned, from any
// process. Its token is a secret, is good for that one message, and lasts 15 minutes; after that only Channel
// and Message are of use. Channel is empty if the message is private or the
// bot may not post there. Message is empty in the Origin of a command.
type MessageRef struct {
	Token   string
	Channel ChannelID
	Message MessageID
}

// AsCommand returns a press as if it had been a typed command with these options, so that a
// button can run a command's handler. The reply must be a new message, and not an Update.
func (r *Request) AsCommand(options map[string]string) *Request {
	typed := *r
	typed.Args, typed.Selected, typed.values, typed.Origin = nil, nil, options, MessageRef{Token: r.Origin.Token}
	if r.CanPost {
		typed.Origin.Channel = r.Channel
	}
	return &typed
}

// AfterLostPress reports whether an earlier press by this user on this message
// was turned away, came too late, failed or is stuck, so that the user may think
// a choice made that was not. It stays so until a handler that has asked is answered.
func (r *Request) AfterLostPress() bool {
	if r.lostPress != nil {
		r.lostPress.Store(true)
	}
	return r.lostPress != nil
}

// Has reports whether the user gave the option.
func (r *Request) Has(name string) bool {
	_, ok := r.values[name]
	return ok
}

// String returns a string option, a channel option's id or a modal's field, or "" if it was left out.
func (r *Request) String(name string) string { return r.values[name] }

// Int returns an integer option, or 0 if it was left out.
func (r *Request) Int(name string) int64 {
	n, _ := strconv.ParseInt(r.values[name], 10, 64)
	return n
}

// Bool returns a boolean option, or false if it was left out.
func (r *Request) Bool(name string) bool { return r.values[name] == "true" }

// Person returns the user in a user option, or the one whom a string option
// names when it is nothing but an @mention.
func (r *Request) Person(name string) (User, bool) {
	u, ok := r.users[mentioned(r.values[name])]
	return u, ok
}

// Mention returns the user in a mention such as "<@123>", taken from within a string option.
func (r *Request) Mention(mention string) (User, bool) {
	u, ok := r.users[mentioned(mention)]
	return u, ok
}

// CanPostIn is [Request.CanPost] for any channel: this one, or one that an option names.
func (r *Request) CanPostIn(channel ChannelID) bool {
	if channel == r.Channel {
		return r.CanPost
	}
	return slices.Contains(r.openChannels, channel)
}

// Arg returns the action's argument at index i, or "" if there is none.
func (r *Request) Arg(i int) string {
	if i >= len(r.Args) {
		return ""
	}
	return r.Args[i]
}

// InBotDM reports whether the request comes from the user's own chat with the bot, where nobody else can see or press.
func (r *Request) InBotDM() bool { return r.Guild == "" && !r.Guest }
