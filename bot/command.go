// Package bot answers slash commands on Discord: it hands each interaction to
// its handler, and sends the reply in time. It knows no game.
package bot

import "context"

// A Handler answers one interaction. An error that is a [Refusal] is shown to
// the user in private; any other is logged and becomes a generic apology.
type Handler func(ctx context.Context, r *Request) (Reply, error)

// A Command is a slash command. It has either a Handle or Subcommands.
// A top-level command with no Name is not registered, and only holds Actions.
type Command struct {
	Name        string
	Description string
	Options     []Option // required ones first
	Handle      Handler
	Subcommands []Command

	// Private says that the command answers in private, so that a slow
	// answer is deferred in private too.
	Private bool
	// ServerOnly refuses the command in direct messages.
	ServerOnly bool
	// ManagersOnly refuses the command to members without Manage Server.
	// On a top-level command it also hides the command from them.
	ManagersOnly bool

	// Actions answer the buttons, selects and modals of this command's
	// replies. Their names are unique across all commands, and are stored in
	// messages, so a name must keep its meaning. ServerOnly and ManagersOnly
	// hold for them too.
	Actions map[string]Handler
}

// OptionKind is the type of value that an option takes.
type OptionKind int

// The kinds of option.
const (
	StringOption OptionKind = iota
	IntOption
	BoolOption
	UserOption
	// ChannelOption is a text channel or thread of the server.
	ChannelOption
)

// An Option is one argument of a command.
type Option struct {
	Name        string
	Description string
	Kind        OptionKind
	Required    bool

	// Choices are the only values that a string option accepts.
	Choices []Choice
	// Min and Max bound an integer option when Max is above Min.
	// Max alone bounds the length of a string option.
	Min, Max int64
	// Suggest completes a string option from what has been typed so far.
	// The user may still send anything. It excludes Choices.
	Suggest func(ctx context.Context, r *Request, typed string) []Choice
}

// A Choice is a value under the name that the user sees.
type Choice struct {
	Name  string
	Value string
}
