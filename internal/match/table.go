package match

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A Phase is how far a match has got.
type Phase int

// The phases.
const (
	Seating Phase = iota
	Playing
	Over
	CalledOff
)

// A Table is what a view may know of a match beside the game's own state.
type Table struct {
	*chat.Kit
	*About
	casino.Receipt
	Guild casino.GuildID
	Phase Phase
	// Number counts the rounds played in this message, from 1.
	Number  int
	Options string
	// Season is that of the bankrolls staked, or 0 for the classic ones.
	Season int
	Ante   int64
	Host   string
	// Deadline is when the lobby closes, or the step times out.
	Deadline time.Time
	// Players are in the order of their seats.
	Players []Player
	// Tally is each player's net chips, or else wins, over the rounds in this message, best first.
	Tally []league.Place
	// Expected names the last round's players who have not sat down again.
	Expected []string

	// Position and Records are the player's, in a game for one.
	Position casino.Seat
	Records  casino.Records
	// Resumed says that a round left open has come back in place of a new one.
	Resumed bool
	// KeepPicture says that the message being edited has the right picture already: with friends, that of this step.
	KeepPicture bool
	// Carried is what the pressed button handed on to this view, in a form of the game's own. It is not stored.
	Carried string

	step    int
	private bool
	// noRepeat says that Same again would be refused to every player.
	noRepeat bool
	// seasonEnded says that the end of its season called the lobby off.
	seasonEnded bool
}

// A Player is whoever has one seat.
type Player struct {
	// Name is as they wrote it: show it through [chat.NameOf]. The forgotten have none, and no User.
	Name string
	// Username is for pictures: see [Player.PictureName].
	Username string
	User     casino.UserID
	casino.Profile
	// Character says that this is one of the house's.
	Character bool

	Bet
	Payout int64
	// Bankroll is the balance now of the account that they staked from.
	Bankroll int64
	// Rank, Feats and, if they went broke, the sitting that Ended are set once the game is over.
	Rank  int
	Feats Feats
	Ended *casino.Sitting

	// Awaited says that they have yet to choose in this step, and Chosen that they have chosen.
	Awaited, Chosen bool
	// Away says that they have missed too many steps to be waited for.
	Away bool
}

func (m *match) table(kit *chat.Kit) Table {
	t := Table{
		Kit: kit, About: m.about, Receipt: casino.ReceiptOf(m.round), Guild: m.round.Guild, Phase: m.phase(), Number: m.Number,
		Options: m.options(), Season: m.round.Season, Ante: m.Ante, Host: m.nameOf(m.host()), Deadline: m.Deadline.Time(),
		seasonEnded: m.SeasonEnded,
	}
	t.noRepeat = !m.mayRepeat()
	var waiting, ranks []int
	if m.Started {
		t.step, waiting, ranks = m.state.Step(), m.state.Waiting(), m.state.Ranks()
	}
	for i := range m.Seats {
		p := m.player(i, slices.Contains(waiting, i))
		if i < len(ranks) {
			p.Rank = ranks[i]
		}
		t.Players = append(t.Players, p)
	}
	for _, c := range m.missingCompany() {
		t.Expected = append(t.Expected, m.nameOf(c.Member))
	}
	var tally []bank.Standing
	for id, value := range m.Tally {
		tally = append(tally, bank.Standing{Member: id, Name: m.nameOf(id), Value: value})
	}
	slices.SortFunc(tally, func(a, b bank.Standing) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(uint64(a.Member), uint64(b.Member)))
	})
	t.Tally = league.Rank(tally)
	return t
}

func (m *match) phase() Phase {
	switch {
	case m.round.Status == bank.Void:
		return CalledOff
	case !m.open():
		return Over
	case m.Started:
		return Playing
	}
	return Seating
}

func (m *match) player(at int, awaited bool) Player {
	s, stake := m.Seats[at], m.stakeAt(at)
	p := Player{
		Name: m.nameOf(s.Member), Character: s.character() >= 0, Bet: m.betOf(stake), Payout: stake.Payout,
		Feats: s.Feats, Ended: s.Ended, Awaited: awaited, Chosen: s.Moved && !awaited, Away: s.away(),
	}
	if member := m.round.Members[s.Member]; member != nil {
		p.Username, p.User, p.Profile = member.Username, member.User, casino.ProfileOf(member.Player)
	}
	if m.tx != nil {
		if account := casino.Books(m.tx).AccountOf(stake); account != nil {
			p.Bankroll = account.Balance
		}
	}
	return p
}

func (m *match) nameOf(id casino.MemberID) string {
	names := m.game.CharacterNames()
	if len(names) == 0 { // a sequel may seat them all the same
		names = houseNames
	}
	if i := (seat{Member: id}).character(); i >= 0 && i < len(names) {
		return names[i]
	}
	if member := m.round.Members[id]; member != nil {
		return member.Name
	}
	return ""
}

// Pot returns the sum of the stakes.
func (t Table) Pot() (chips int64) {
	for _, p := range t.Players {
		chips += p.Chips
	}
	return chips
}

// Heading is the game's title, with the round's number if it is not the first in its message.
func (t Table) Heading() string {
	if t.Number > 1 {
		return fmt.Sprintf("%s, game %d", t.Title, t.Number)
	}
	return t.Title
}

// Button makes a move, in this step only. Everyone can read a public button's move, so it must hide nothing.
func (t Table) Button(label, move string) bot.Button {
	return bot.Button{Label: label, Action: t.moveAction(move)}
}

// Menu is [Table.Button] for choices whose values are moves.
func (t Table) Menu(placeholder string, choices []bot.Choice) *bot.Select {
	return &bot.Select{Placeholder: placeholder, Choices: choices, Action: t.moveAction("")}
}

func (t Table) moveAction(move string) bot.Action {
	name := moveAction
	if t.private {
		name = privateMoveAction
	}
	return bot.Do(name, chat.Arg(t.Round), chat.Arg(t.step), move)
}

// PrivateButton shows a player [Game.Private]. Within that view, it brings the view up to date.
func (t Table) PrivateButton(label string) bot.Button {
	if t.private {
		return t.roundButton(label, refreshAction, bot.Primary)
	}
	return t.roundButton(label, viewAction, bot.Primary)
}

// JoinButton takes a seat: in the lobby for any ante, and later through [Game.Admit].
func (t Table) JoinButton() bot.Button { return t.roundButton("Join", joinAction, bot.Success) }

// LeaveButton gives up a seat in the lobby.
func (t Table) LeaveButton() bot.Button { return t.roundButton("Leave", leaveAction, bot.Plain) }

// StartButton lets the host end the lobby early.
func (t Table) StartButton() bot.Button {
	return t.roundButton(t.startLabel(), startAction, bot.Primary)
}

// ProofButton shows the round's seal in private and, once it is over, its secret.
func (t Table) ProofButton() bot.Button {
	if t.Phase == Over {
		return t.roundButton("Proof", ProofAction, bot.Plain)
	}
	return t.roundButton("Seal", ProofAction, bot.Plain)
}

// AgainButton seats a player in the next round as they were in the last.
func (t Table) AgainButton() bot.Button {
	if t.Phase == Seating {
		return t.roundButton("Same again", rejoinAction, bot.Success)
	}
	return t.roundButton("Same again", againAction, bot.Success)
}

// WayBackButtons adds Fresh stake to a row, if the round has left anyone broke who can have one.
func (t Table) WayBackButtons(row ...bot.Button) []bot.Button {
	if slices.ContainsFunc(t.Players, func(p Player) bool { return p.Ended != nil && p.Ended.WayBack.Way == casino.FreshStake }) {
		return append(row, chat.FreshStakeButton(t.Round))
	}
	return row
}

func (t Table) roundButton(label, action string, style bot.ButtonStyle) bot.Button {
	return bot.Button{Label: label, Style: style, Action: bot.Do(action, chat.Arg(t.Round))}
}
