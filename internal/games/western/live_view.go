package western

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// openLive starts a bill's one film.
func (s slash) openLive(ctx context.Context, r *bot.Request, b bill) (bot.Reply, error) {
	k := b.films[0]
	cast, err := western.WithParts(k.Story.Seed, k.withParts(b.cast))
	if err != nil {
		return bot.Reply{}, err
	}
	o := liveOptions{Booked: &booked{b.key, booking{Story: k.Story, Number: k.Number}}, NameLength: 1}
	for _, a := range cast {
		o.Booked.Parts = append(o.Booked.Parts, a.Part)
		o.NameLength = max(o.NameLength, shownLength(a.Name))
	}
	options, err := json.Marshal(o)
	if err != nil {
		return bot.Reply{}, err
	}
	return host.In(s.Kit).Open(ctx, r, Live, match.Opening{Options: string(options), AtOnce: true})
}

func shownLength(name string) int { return utf8.RuneCountInString(bot.Escape(name)) }

// voteAction is a vote on a booked film. Its arguments are the round, the step, the choice and the key of the cast.
const voteAction = "western-vote"

// vote adds to a vote any roles that the voter has, since the film's state cannot know who they are.
func (s slash) vote(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	saved, err := s.savedBill(ctx, r.Arg(3))
	if err != nil && !errors.Is(err, errCastGone) {
		return bot.Reply{}, err
	}
	move := []string{r.Arg(2)}
	for i, m := range saved.Cast {
		if m.User == casino.UserID(r.User.ID) {
			move = append(move, chat.Arg(i))
		}
	}
	return host.In(s.Kit).Press(ctx, r, chat.RoundArg(r), func(m *match.Match) error {
		return m.Move(int(chat.NumberArg(r, 1)), strings.Join(move, " "))
	})
}

// cast returns an actor for each role, as they are now. Whoever has opted out or been forgotten is a stranger.
func (l live) cast(t match.Table) []western.Actor {
	cast := make([]western.Actor, len(l.Roles))
	copy(cast, l.bookedCast)
	for i, r := range l.Roles {
		a := &cast[i]
		if l.Booked == nil && r.Seat < len(t.Players) {
			if p := t.Players[r.Seat]; p.Castable || p.Regular {
				a.Name, a.Pronouns = p.Name, western.Pronouns(p.Pronouns)
			}
		}
		name := []rune(screenName(bot.User{Name: a.Name}))
		for a.Name = string(name); shownLength(a.Name) > l.NameLength; name = name[:len(name)-1] {
			a.Name = string(name[:len(name)-1]) + "…"
		}
	}
	return cast
}

// Read finds a booked film's cast.
func (l live) Read(tx *casino.Tx) (live, error) {
	if l.Booked == nil || l.Booked.Key == "" {
		return l, nil
	}
	saved, err := readBill(tx.NoteText(billNote + l.Booked.Key))
	if errors.Is(err, errCastGone) {
		return l, nil
	}
	l.bookedCast = make([]western.Actor, len(saved.Cast))
	for i, m := range saved.Cast {
		a, willing, err := actorOf(m, tx.Profile)
		if err != nil {
			return l, err
		}
		if willing {
			l.bookedCast[i] = a
		}
	}
	return l, err
}

func (l live) view(t match.Table) bot.Reply {
	film, err := l.Film(l.cast(t))
	switch {
	case err != nil:
		t.Log.Error("cannot write a live film", "seed", l.Story.Seed, "error", err)
		return bot.Reply{Text: "The film has snapped. `/western style:live` starts another."}
	case l.Over:
		return l.endView(t, film)
	}
	reply := bot.Reply{Text: chat.Lines(
		fmt.Sprintf("**%s** · Act %d", bot.Escape(film.Title), l.Act+1), l.lastVote(film), scriptText(film.Lines(l.From, l.To)))}
	next := []bot.Button{t.Button("Next", nextMove)}
	if l.Open == 0 {
		next[0].Style = bot.Primary
		reply.Text, reply.Buttons = chat.Lines(reply.Text, "-# Goes on "+chat.Relative(t.Deadline)), [][]bot.Button{next}
		return reply
	}
	// Next stays where it was, so that a second tap on it is never a vote.
	ballot, choices := l.ballot(t, film)
	reply.Text, reply.Buttons = chat.Paragraphs(reply.Text, ballot), [][]bot.Button{next, choices}
	return reply
}

// ballot returns the question with the votes so far, and its buttons.
func (l live) ballot(t match.Table, film *western.Film) (string, []bot.Button) {
	turn, tally := film.Turns[len(l.Counts)], l.Tally()
	lines := []string{"**" + bot.Escape(turn.Question) + "**"}
	var buttons []bot.Button
	for i, choice := range turn.Choices[:min(len(turn.Choices), l.Open)] {
		line := fmt.Sprintf("%d. %s", i+1, bot.Escape(choice.Text))
		if tally[i] > 0 {
			line += fmt.Sprintf(" ★%d", tally[i])
		}
		button := t.Button(fmt.Sprintf("%d. %s", i+1, choice.Label), chat.Arg(i+1))
		if button.Style = bot.Primary; l.Booked != nil {
			button.Action = bot.Do(voteAction, append(button.Action.Args[:3], l.Booked.Key)...)
		}
		lines, buttons = append(lines, line), append(buttons, button)
	}
	clock := "-# Voting ends " + chat.Relative(t.Deadline)
	if decider := characterOf(film, turn.Decider); decider.Player {
		clock += " · " + bot.Escape(decider.Name) + " breaks a tie"
	}
	return chat.Lines(append(lines, clock)...), buttons
}

// lastVote is the result of the vote that led to this act, if one did.
func (l live) lastVote(film *western.Film) string {
	for i, counts := range l.Counts {
		if turn := film.Turns[i]; turn.After == l.From {
			return "-# Chosen: " + bot.Escape(turn.Choices[turn.Chosen].Label) + ", " + score(counts, turn.Chosen)
		}
	}
	return ""
}

func score(counts []int, chosen int) string {
	total := 0
	for _, n := range counts {
		total += n
	}
	if total == 0 {
		return "as nobody voted"
	}
	return fmt.Sprintf("with %d of %s", counts[chosen], chat.Counted(total, "vote"))
}

// endView is the poster, the credits and the whole script.
func (l live) endView(t match.Table, film *western.Film) bot.Reply {
	var k booking
	if l.Booked != nil {
		k = l.Booked.booking
	}
	reply := t.Illustrate(creditsReply(film, k), "poster.png", posterWords(film), func() ([]byte, error) { return drawPoster(film, chatZoom) })
	for i, counts := range l.Counts {
		turn := film.Turns[i]
		reply.Text = chat.Lines(reply.Text, "-# "+bot.Escape(strings.TrimSuffix(turn.Choices[turn.Chosen].Text, "."))+": chosen "+score(counts, turn.Chosen))
	}
	reply.Files = append(reply.Files, scriptFile(film))
	if l.Booked != nil {
		reply.Buttons = [][]bot.Button{{bill{key: l.Booked.Key, style: western.Live, films: []booking{k}}.anotherButton()}}
	}
	return reply
}
