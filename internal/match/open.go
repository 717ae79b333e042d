package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// An Opening is what a game is begun with.
type Opening struct {
	// Amount is the ante, or a lone player's bet. Nil means no ante, or a bet of Usual.
	Amount *typed.Amount
	// Usual is brought within the house's limits and the player's bankroll.
	Usual int64
	// Parts, if over 1, is how many equal bets make up the stake. A fixed Amount
	// or Usual is then for each, and a share of the bankroll is for all together.
	Parts int64
	// Options become [Setup.Options], and Variant names them in the lobby. Both are stored, and must name nobody.
	Options, Variant string
	// AtOnce starts a game for several with no lobby.
	AtOnce bool
	// Private shows a game for one to its player alone.
	Private bool
	// After, unless zero, is the player's latest round of a game for one, whose message this one takes over.
	After casino.RoundID
	// Carried is [Table.Carried] for the match's own message.
	Carried string
	// Channel is where the game is played. Package host sets it.
	Channel bot.ChannelID
}

// bet returns all that a lone player stakes. The house's limits hold for that whole.
func (o Opening) bet(house casino.House, bankroll int64) typed.Amount {
	parts := max(o.Parts, 1)
	if o.Amount == nil {
		fewest := (house.MinBet + parts - 1) / parts
		return typed.Exactly(parts * max(fewest, min(o.Usual, house.MaxBet/parts, bankroll/parts)))
	}
	each, fixed := o.Amount.Fixed()
	if !fixed {
		each = o.Amount.Within(bankroll, house.MaxBet) / parts
	}
	return typed.Exactly(parts * each)
}

// MostOpen is how many unfinished games for friends one person may have opened, in all servers together.
const MostOpen = 5

// InPlay says that the player has a match to go back to, in place of a new one.
type InPlay struct{ Round casino.RoundID }

func (e InPlay) Error() string { return fmt.Sprintf("round %d is still in play", e.Round) }

// Open begins a match, which the caller must save. The player takes a seat, unless each is to name their own bet.
// Its error is [InPlay] if they have such a match already.
func (r Runner) Open(tx *casino.Tx, game Playable, o Opening, interaction casino.InteractionID) (*Match, error) {
	about := game.Info()
	o.Options = cmp.Or(o.Options, about.Options)
	if err := r.checkOpenRounds(tx, game, &o); err != nil {
		return nil, err
	}
	ante, err := anteOf(tx, about, o)
	if err != nil {
		return nil, err
	}
	m, err := r.newMatch(tx, game, interaction, play{
		Options: o.Options, Variant: o.Variant, Carried: o.Carried, Ante: ante, Messages: Messages{Channel: o.Channel, Private: o.Private},
	})
	switch {
	case err != nil:
	case about.ForOne():
		err = m.takeSeat(o.bet(tx.House, tx.Me.Account.Balance), m.savedTarget())
	case about.Stakes != Bets:
		err = m.Sit(interaction, typed.Exactly(ante), 0)
	}
	if err == nil && (about.ForOne() || o.AtOnce) {
		err = m.start(tx.Me.Records)
	}
	return m, err
}

func anteOf(tx *casino.Tx, about *About, o Opening) (int64, error) {
	switch {
	case about.Stakes != Pot || o.Amount == nil || o.Amount.Zero():
		return 0, nil
	case tx.House.Guild == "":
		return 0, chat.Refusef("Outside a server, games with friends are for points. Type `%s` with no `%s`.", about.Command, about.AnteOption())
	case tx.House.MaxBet < about.LeastBuyIn:
		return 0, chat.Refusef("The least buy-in is %s, and the largest bet here is %s. To play for points, type `%s` with no `buyin`.",
			chat.Chips(about.LeastBuyIn), chat.Chips(tx.House.MaxBet), about.Command)
	}
	chips, err := tx.Wager(about.Name, *o.Amount)
	if err == nil && chips < about.LeastBuyIn {
		return 0, chat.Refusef("That comes to %s. The least buy-in is %s: name more, or leave `buyin` out to play for points.", chat.Chips(chips), chat.Chips(about.LeastBuyIn))
	}
	return chips, err
}

// OpenEmpty begins a lobby that was planned, in a transaction that no player makes. Its opener has no seat, and
// whoever sits first hosts. It waits for those who are called. Amount must be a number of chips, or nil.
func (r Runner) OpenEmpty(tx *casino.Tx, game Playable, o Opening, opener casino.MemberID, call []casino.MemberID) (*Match, error) {
	members, err := casino.Books(tx).MembersByID(append(slices.Clone(call), opener))
	if err != nil {
		return nil, err
	}
	first := play{Options: o.Options, Variant: o.Variant, Host: vacant, Messages: Messages{Channel: o.Channel, Call: call}}
	if o.Amount != nil {
		first.Ante, _ = o.Amount.Fixed()
	}
	tx.Me.Member = members[slices.IndexFunc(members, func(m *casino.Member) bool { return m.ID == opener })]
	m, err := r.newMatch(tx, game, "", first)
	if err != nil {
		return nil, err
	}
	for _, member := range members {
		m.Round.Name(member)
	}
	return m, nil
}

// findInPlay returns [InPlay] if the player has an open match of a game that answers an opening, in place of a new one.
func (r Runner) findInPlay(tx *casino.Tx, game *About, o Opening, unfinished []bank.Unfinished) error {
	same := idsOf(unfinished, func(u bank.Unfinished) bool { return u.Guild == tx.House.Guild && u.Game == game.Name })
	matches, err := r.readAll(tx, same...)
	for _, m := range matches {
		if m.comesBackFor(tx, o) || game.ForOne() && len(matches) >= MostOpen {
			return InPlay{m.Round.ID}
		}
	}
	return err
}

// idsOf returns the ids of those unfinished rounds that are wanted.
func idsOf(unfinished []bank.Unfinished, wanted func(bank.Unfinished) bool) (ids []casino.RoundID) {
	for _, u := range unfinished {
		if wanted(u) {
			ids = append(ids, u.Round)
		}
	}
	return ids
}

// readAll reads the matches that have these ids, without their members.
func (r Runner) readAll(tx *casino.Tx, ids ...casino.RoundID) (matches []*Match, _ error) {
	rounds, err := casino.Books(tx).Rounds(ids...)
	for _, round := range rounds {
		m, err := r.Read(round)
		if err != nil {
			return nil, err
		}
		matches = append(matches, m)
	}
	return matches, err
}

// checkOpenRounds bounds a person's unfinished matches and, given an opening, finds one that it should bring back.
func (r Runner) checkOpenRounds(tx *casino.Tx, game Playable, o *Opening) error {
	about := game.Info()
	if about.Daily || about.ForOne() && !game.hasMoves() { // it is the server's, or is never left open
		return nil
	}
	unfinished, err := casino.Books(tx).UnfinishedOf(tx.Me.User)
	if err == nil && o != nil {
		err = r.findInPlay(tx, about, *o, unfinished)
	}
	if err != nil || about.ForOne() {
		return err
	}
	var opened []string
	if tx.ForgottenToday() {
		opened, err = casino.Books(tx).LeftByForgotten(tx.Me.User)
	}
	for _, u := range unfinished {
		if u.Opened {
			opened = append(opened, u.Game)
		}
	}
	opened = slices.DeleteFunc(opened, func(name string) bool {
		other, known := r.Game(name)
		return !known || other.Info().ForOne() || other.Info().Daily
	})
	if len(opened) >= MostOpen {
		return chat.Refusef("You have %d unfinished games already, which is the most that one person may have open. "+
			"Finish one or let it run out, and try again. `/bankroll` brings back those in this channel.", MostOpen)
	}
	return err
}

// comesBackFor reports whether an open match of the same game answers an opening, in place of a new one.
func (m *Match) comesBackFor(tx *casino.Tx, o Opening) bool {
	var ante int64
	if o.Amount != nil {
		ante = o.Amount.Within(tx.Me.Account.Balance, tx.House.MaxBet)
	}
	switch {
	case m.about.ForOne():
		return m.ForChips() || m.Options == o.Options
	case o.AtOnce || !m.CanReturn(tx.Me.ID, o.Channel):
		return false
	}
	return m.Started || m.Options == o.Options && m.Ante == ante && m.Round.Season == tx.House.Book()
}

// CanReturn reports whether a member may bring the match to the foot of a channel.
func (m *Match) CanReturn(member casino.MemberID, channel bot.ChannelID) bool {
	theirs := m.SeatOf(member) >= 0 || !m.Started && m.Host == member
	return m.Open() && theirs && !m.about.Daily && (m.about.ForOne() || m.Channel == "" || m.Channel == channel)
}

// InPlayIn returns the public matches that the transaction's player may bring to the foot of a channel.
func (r Runner) InPlayIn(tx *casino.Tx, channel bot.ChannelID) ([]*Match, error) {
	unfinished, err := casino.Books(tx).UnfinishedOf(tx.Me.User)
	if err != nil {
		return nil, err
	}
	here := idsOf(unfinished, func(u bank.Unfinished) bool { return u.Guild == tx.House.Guild })
	matches, err := r.readAll(tx, here...)
	return slices.DeleteFunc(matches, func(m *Match) bool { return m.Private || !m.CanReturn(tx.Me.ID, channel) }), err
}

// newMatch makes the round of a match that has no seats yet.
func (r Runner) newMatch(tx *casino.Tx, game Playable, interaction casino.InteractionID, first play) (*Match, error) {
	if err := game.check(); err != nil {
		return nil, err
	}
	m := &Match{play: first, Game: game, Tx: tx, about: game.Info(), views: r.kit.Views}
	if m.about.Closable && !tx.House.Open(m.about.Name) {
		return nil, chat.Refusef("%s is switched off in this server. A manager can switch it on with `/house limits %s:True`.", m.about.Title, m.about.Name)
	}
	m.Options = cmp.Or(m.Options, m.about.Options)
	if m.ForChips() {
		if err := tx.House.Allows(m.about.Name); err != nil {
			return nil, err
		}
	}
	if m.about.ForOne() && m.ForChips() {
		var err error
		m.Round, err = tx.OpenSealedRound(m.about.Name, interaction)
		return m, err
	}
	m.Round = tx.OpenRound(m.about.Name, interaction)
	m.Round.Pooled, m.Host, m.Deadline = m.Ante > 0, cmp.Or(m.Host, tx.Me.ID), tx.Now().Add(tx.House.Timer(LoneWait))
	return m, nil
}
