package bot

import "context"

// A Reply is a whole message. An edit replaces everything, files and buttons
// included. Mentions in it notify nobody but those in Ping.
type Reply struct {
	Text   string
	Embeds []Embed
	Files  []File
	// Select, if set, takes the first of the message's five rows.
	Select *Select
	// Buttons are rows of up to five.
	Buttons [][]Button

	// Private shows a new message to the user alone.
	Private bool
	// Update replaces the message whose button was pressed instead of
	// sending a new one. It has no effect on the reply to a command.
	Update bool
	// Modal opens a form instead of sending a message. A modal cannot be
	// deferred, so its handler must be quick.
	Modal *Modal

	// Silent acknowledges a press, or ends a Then, and changes nothing. A command cannot be
	// answered in silence: there, FollowUp becomes the reply.
	Silent bool
	// KeepFiles makes an update or an edit leave the message's files and
	// embeds as they are: only Text, Select and Buttons change.
	KeepFiles bool
	// Ping names up to 100 users whom a new message notifies. Each must be
	// mentioned in Text, as "<@id>". An edit or a deferred reply notifies nobody.
	Ping []UserID
	// Key makes [Bot.Post] safe to repeat: for a few minutes, a second post with
	// this key to the same channel returns the first. Discord offers that only
	// on a channel, so Post then tries the channel first and the token second.
	Key string
	// FollowUp is sent in private once this reply has been delivered.
	// Its own FollowUp and Then are not used.
	FollowUp *Reply
	// Sent is called once, before Then and before the user's next press on the
	// same message is handled. It gets the message that shows the reply, or
	// the reason why none does: [ErrUnreachable] if the interaction was dead.
	// For a Silent reply the message is the one that was pressed.
	Sent func(ctx context.Context, message MessageRef, err error)

	// Then carries on after this reply is sent. It may call show to edit the
	// message as it goes; what it returns is the message's last state, and an
	// error takes the message's place. It runs exactly once, even if the reply
	// could not be sent, so it may release what the handler reserved. Its
	// context ends when the bot must stop or the message can no longer be edited.
	Then func(ctx context.Context, show func(Reply)) (Reply, error)
}

// An Embed is a card of text with a coloured edge.
type Embed struct {
	Title  string
	Text   string
	Fields []Field
	Footer string // plain text: Discord shows no markdown there
	Colour int    // 0xRRGGBB
	// Image is the name of one of the reply's files.
	Image string
}

// A Field is a headed paragraph of an embed, always at full width.
type Field struct {
	Name string
	Text string
}

// A File is an attachment. Pictures need Alt.
type File struct {
	Name string
	Alt  string
	Data []byte
}

// An Action names the handler in [Command.Actions] that answers a button,
// select or modal, and what to hand it. Name and arguments travel in the
// message, within 100 characters all told, and come back in [Request.Args].
type Action struct {
	Name string
	Args []string
}

// Do returns the action with this name and these arguments.
func Do(name string, args ...string) Action { return Action{Name: name, Args: args} }

// ButtonStyle is a button's colour.
type ButtonStyle int

// The styles of button.
const (
	Plain ButtonStyle = iota
	Primary
	Success
	Danger
)

// A Button runs an action. No two in a message may have the same action and arguments.
type Button struct {
	Label    string
	Style    ButtonStyle
	Disabled bool
	Action   Action
}

// A Select is a menu from which the user picks one choice.
type Select struct {
	Placeholder string
	Choices     []Choice
	Action      Action
}

// A Modal is a form of up to five one-line inputs.
type Modal struct {
	Title  string
	Inputs []Input
	Action Action
}

// An Input is a line of a modal. Its text comes back under Name in [Request.String].
type Input struct {
	Name        string
	Label       string
	Description string // up to 100 characters, under the label
	Value       string
	Placeholder string
	Required    bool
	// MaxLength, if set, is the most characters that can be typed, up to 4,000.
	MaxLength int
}
