package match

import (
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// The actions of the buttons that a view can have. Package host answers them. The first argument of each is the round.
const (
	// The other arguments of a move are its step, the move unless it comes from a menu, and its [Press].
	MoveAction = "match-move"
	// FormAction opens a form, with the arguments of a move.
	FormAction = "match-form"
	// ViewAction opens a private view and RefreshAction redraws one. Their second argument is [Table.Carried].
	ViewAction    = "match-view"
	RefreshAction = "match-own-view"
	JoinAction    = "match-join"
	// AgainAction has [Table.Carried] as its second argument.
	AgainAction   = "match-again"
	SequelAction  = "match-sequel"
	RematchAction = "match-rematch"
	RulesAction   = "match-rules"
	// ProofAction is answered by /verify.
	ProofAction = "proof"
)

// A Press says what kind of button a move came from.
type Press int

// The kinds of press, which may be combined.
const (
	// OnPrivateView is a button of a seat's own view.
	OnPrivateView Press = 1 << iota
	// Submitting is a [Table.SubmitButton].
	Submitting
)

// Button makes a move, in this step only. Everyone can read a public button's move, so it must hide nothing.
func (t Table) Button(label, move string) bot.Button {
	return bot.Button{Label: label, Action: t.action(MoveAction, t.step, move, 0)}
}

// AnyStepButton is [Table.Button] for a move that the game judges for itself, however late it comes.
// It has the channel's message, and the views of those who are not awaited, redrawn even if the status stays the same.
func (t Table) AnyStepButton(label, move string) bot.Button {
	return bot.Button{Label: label, Action: t.action(MoveAction, AnyStep, move, 0)}
}

// SubmitButton is [Table.Button] for a move that acts on the presses before it, as Draw does on holds.
// If one of those was lost, the view is shown again and the move must be made once more.
func (t Table) SubmitButton(label, move string) bot.Button {
	return bot.Button{Label: label, Style: bot.Primary, Action: t.action(MoveAction, t.step, move, Submitting)}
}

// FormButton opens the form that the state, a [Former], gives for a move.
func (t Table) FormButton(label, move string) bot.Button {
	return bot.Button{Label: label, Action: t.action(FormAction, t.step, move, 0)}
}

// Menu is [Table.Button] for choices whose values are moves.
func (t Table) Menu(placeholder string, choices []bot.Choice) *bot.Select {
	return &bot.Select{Placeholder: placeholder, Choices: choices, Action: t.action(MoveAction, t.step, "", 0)}
}

func (t Table) action(name string, step int, move string, press Press) bot.Action {
	if t.Private {
		press |= OnPrivateView
	}
	return bot.Do(name, chat.Arg(t.Round), chat.Arg(step), move, chat.Arg(press))
}

// PrivateButton opens the player's private view, which then follows the match. Within that view, it brings it up to date.
func (t Table) PrivateButton(label string) bot.Button { return t.AskButton(label, "") }

// AskButton is [Table.PrivateButton] with a question for [Table.Carried], so that the view can ask whether a move is meant.
func (t Table) AskButton(label, question string) bot.Button {
	name := ViewAction
	if t.Private {
		name = RefreshAction
	}
	return bot.Button{Label: label, Style: bot.Primary, Action: bot.Do(name, chat.Arg(t.Round), question)}
}

// JoinButton takes a seat: in the lobby for any ante, and later if the state is an [Admitter].
func (t Table) JoinButton() bot.Button { return t.RoundButton("Join", JoinAction, bot.Success) }

// ProofButton shows the secret of a round that is over, in private.
func (t Table) ProofButton() bot.Button { return t.RoundButton("Proof", ProofAction, bot.Plain) }

// RulesButton shows the game's rules and the round's seal, in private. The host adds it to a view that lacks it.
func (t Table) RulesButton() bot.Button { return t.RoundButton("How to play", RulesAction, bot.Plain) }

// AgainButton follows a finished game for one with another on the same terms, which
// takes over the message. Its views are handed what is carried.
func (t Table) AgainButton(label, carried string) bot.Button {
	return bot.Button{Label: label, Style: bot.Success, Action: bot.Do(AgainAction, chat.Arg(t.Round), carried)}
}

// RematchButton opens the next game for friends.
func (t Table) RematchButton() bot.Button {
	return t.RoundButton("Same again", RematchAction, bot.Success)
}

// EndButtons are the last row of a finished game for friends. The host adds it to the channel's view.
func (t Table) EndButtons() []bot.Button {
	row := t.WithFreshStake(t.ProofButton())
	if t.MayRepeat {
		row = append(row, t.RematchButton())
	}
	return row
}

// SequelButton starts the sequel of a [Prequel], once, for any of its players.
func (t Table) SequelButton(label string) bot.Button {
	return t.RoundButton(label, SequelAction, bot.Primary)
}

// WithFreshStake adds Fresh stake to a row, if the round has left anyone broke who can have one.
func (t Table) WithFreshStake(row ...bot.Button) []bot.Button {
	if slices.ContainsFunc(t.Players, func(p Player) bool { return p.Ended != nil && p.Ended.HowToGetChips.Way == casino.FreshStake }) {
		return append(row, chat.FreshStakeButton(t.Round))
	}
	return row
}

// RoundButton is a button whose one argument is the round.
func (t Table) RoundButton(label, action string, style bot.ButtonStyle) bot.Button {
	return bot.Button{Label: label, Style: style, Action: bot.Do(action, chat.Arg(t.Round))}
}
