package bot

import "errors"

// A Refusal is an error whose message is meant for the user: it says what was
// wrong and what to type instead. Any error in the chain may implement it.
type Refusal interface {
	error
	// UserMessage returns the message as Discord markdown.
	UserMessage() string
}

// Refuse returns a [Refusal] with this markdown message.
func Refuse(message string) error { return refusal(message) }

type refusal string

func (r refusal) Error() string       { return string(r) }
func (r refusal) UserMessage() string { return string(r) }

// ErrAnsweredElsewhere makes the bot say nothing, if it is in a handler's
// error: another process has taken the same interaction and will answer it.
var ErrAnsweredElsewhere = errors.New("another process is answering this interaction")
