package western

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// openLive books a bill's one film, and starts it.
func (s slash) openLive(ctx context.Context, r *bot.Request, asked bill) (bot.Reply, error) {
	return host.In(s.Kit).OpenWith(ctx, r, Live, match.Opening{AtOnce: true}, func(tx *casino.Tx) (string, error) {
		b, err := s.book(ctx, tx, r, asked)
		if err != nil {
			return "", err
		}
		k := b.films[0]
		cast, err := western.WithParts(k.Story.Seed, k.withParts(b.cast))
		if err != nil {
			return "", err
		}
		var roles []western.Role
		nameLength := 0
		for _, a := range cast {
			roles = append(roles, western.Role{Part: a.Part, Seat: -1})
			nameLength = max(nameLength, shownLength(a.Name))
		}
		return liveOptions(k.Story, roles, nameLength, &booked{b.key, k.Number})
	})
}

const (
	// voteAction is a vote on a booked film. Its arguments are the round, the step, the choice and the key of the cast.
	voteAction = "western-vote"
	// soFarAction's argument is the round.
	soFarAction = "western-so-far"
)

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

// lookAt reads the match of a pressed button, which must be of the game whose state is S.
func lookAt[S live | writers](ctx context.Context, k *chat.Kit, r *bot.Request, also func(*match.Match) error) (state S, t match.Table, _ error) {
	err := host.In(k).Look(ctx, r, chat.RoundArg(r), func(m *match.Match) (err error) {
		state, t, err = readMatch[S](m)
		if err != nil || also == nil {
			return err
		}
		return also(m)
	})
	return state, t, err
}

// readMatch returns all that a started match's views need.
func readMatch[S live | writers](m *match.Match) (S, match.Table, error) {
	snapshot, err := m.Snapshot()
	state, found := match.Find[S](snapshot.State)
	if err == nil && !found {
		err = match.ErrUnknownRound
	}
	return state, snapshot.Table, err
}

// soFar shows anyone, in private, the film up to the end of the act that is showing.
func (s slash) soFar(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	l, t, err := lookAt[live](ctx, s.Kit, r, nil)
	if err != nil {
		return bot.Reply{}, err
	}
	film, _, err := l.film(t)
	if err != nil {
		return bot.Reply{}, err
	}
	_, to, err := l.Events()
	reply := chat.Private("**" + bot.Escape(film.Title) + "**, so far.")
	reply.Embeds = scriptEmbeds(film, 0, to)
	return reply, err
}

// film returns the film as it now stands, with its cast as they now are.
func (l live) film(t match.Table) (*western.Film, usernames, error) {
	stars := l.bookedCast
	if l.Booked == nil {
		stars = seatedStars(t, l.Roles)
	}
	cast, names := castOfStars(stars, l.Roles, l.NameLength)
	film, err := l.Film(cast)
	return film, names, err
}

// snapped stands in for a film that cannot be written.
func snapped(t match.Table, err error) bot.Reply {
	t.Log.Error("cannot write a film", "round", t.Round, "error", err)
	return bot.Reply{Text: "The film has snapped. `" + t.Command + "` starts another."}
}

func (l live) view(t match.Table) bot.Reply {
	film, names, err := l.film(t)
	if err != nil {
		return snapped(t, err)
	}
	if l.Over() {
		return l.endView(t, film, names)
	}
	from, to, err := l.Events()
	if err != nil {
		return snapped(t, err)
	}
	text := chat.Lines(fmt.Sprintf("**%s** · Act %d", bot.Escape(film.Title), l.Act+1), l.lastVote(film, from), scriptText(film.Lines(from, to)))
	soFar, next := t.RoundButton("So far", soFarAction, bot.Plain), t.Button("Next", nextMove)
	if l.Open() == 0 {
		next.Style = bot.Success
		return bot.Reply{Text: chat.Lines(text, "-# Goes on "+chat.Relative(t.Deadline)), Buttons: [][]bot.Button{{next, soFar}}}
	}
	// A tap that was meant for Next lands on a vote, which can be changed, or on a button that is not yet enabled.
	next.Label, next.Disabled = "Close the vote", len(l.Votes) == 0
	ballot, choices := l.ballot(t, film)
	return bot.Reply{Text: chat.Paragraphs(text, ballot), Buttons: [][]bot.Button{choices, {next, soFar}}}
}

// ballot returns the question with the votes so far, and its buttons.
func (l live) ballot(t match.Table, film *western.Film) (string, []bot.Button) {
	turn := film.Turns[len(l.Counts)]
	lines := []string{"**" + bot.Escape(turn.Question) + "**"}
	var buttons []bot.Button
	for i, votes := range l.Tally() {
		line := fmt.Sprintf("%d. %s", i+1, bot.Escape(turn.Choices[i].Text))
		if votes > 0 {
			line += fmt.Sprintf(" ★%d", votes)
		}
		button := t.Button(fmt.Sprintf("%d. %s", i+1, turn.Choices[i].Label), chat.Arg(i+1))
		button.Style = bot.Primary
		if l.Booked != nil {
			button.Action = bot.Do(voteAction, append(button.Action.Args[:3], l.Booked.Key)...)
		}
		lines, buttons = append(lines, line), append(buttons, button)
	}
	clock := "-# Voting ends " + chat.Relative(t.Deadline)
	decider := characterOf(film, turn.Decider)
	if decider.Player {
		clock += " · " + chat.NameOf(decider.Name) + " breaks a tie"
	}
	return chat.Lines(append(lines, clock)...), buttons
}

// lastVote is the result of the vote that led to the act that begins with an event, if one did.
func (l live) lastVote(film *western.Film, from int) string {
	at := slices.IndexFunc(film.Turns, func(turn western.Turn) bool { return turn.After == from })
	if at < 0 {
		return ""
	}
	turn := film.Turns[at]
	return "-# Chosen: " + bot.Escape(turn.Choices[turn.Chosen].Label) + ", " + score(l.Counts[at], turn.Chosen)
}

func score(counts []int, chosen int) string {
	total := sum(counts)
	if total == 0 {
		return "as nobody voted"
	}
	return fmt.Sprintf("with %d of %s", counts[chosen], chat.Counted(total, "vote"))
}

// endView is the poster, the credits and the whole script.
func (l live) endView(t match.Table, film *western.Film, names usernames) bot.Reply {
	k := booking{Story: l.Story}
	if l.Booked != nil {
		k.Number = l.Booked.Number
	}
	reply := t.Illustrate(creditsReply(film, k), "poster.png", posterWords(film), names.poster(film))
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
