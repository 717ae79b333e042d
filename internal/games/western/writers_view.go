package western

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// film returns the film with the winning lines so far. A line that has gone leaves the house's in its place.
func (w writers) film(t match.Table) (*western.Film, usernames, error) {
	cast, names := castOfStars(seatedStars(t, w.Roles), w.Roles, usualName)
	film, err := western.Story{Seed: w.Seed, News: w.News}.Write(cast, western.Classic)
	if err != nil {
		return nil, nil, err
	}
	for _, c := range w.Decided() {
		winner, _ := c.Winner()
		film.Fill(c.Gap, cmp.Or(w.textOf(film, c.Gap, winner), film.Gaps[c.Gap].House[0]))
	}
	return film, names, nil
}

func (w writers) view(t match.Table) bot.Reply {
	if t.Private {
		return w.ownView(t)
	}
	film, names, err := w.film(t)
	switch {
	case err != nil:
		return snapped(t, err)
	case w.Writing():
		return w.writingView(t, film)
	case w.Over():
		return w.endView(t, film, names)
	}
	return w.votingView(t, film)
}

// ownView gives a seat's vote by its number, so that it holds no text that AutoMod could refuse.
func (w writers) ownView(t match.Table) bot.Reply {
	open, voting := w.Open()
	if !voting {
		return bot.Reply{Text: "The votes are all counted. " + w.outcome(t)}
	}
	text := "you have yet to vote."
	if entry, voted := open.Votes[t.Seat]; voted {
		text = fmt.Sprintf("you chose line %d, and may still change your mind.", entry+1)
	}
	return bot.Reply{Text: fmt.Sprintf("**Vote %d of %d:** %s", w.Step, len(w.Contests), text)}
}

// writingView is the cast, and the film's opening with any news.
func (w writers) writingView(t match.Table, film *western.Film) bot.Reply {
	var stars []string
	for _, c := range film.Cast {
		if c.Player {
			stars = append(stars, "**"+chat.NameOf(c.Name)+"** as "+c.Billing)
		}
	}
	starring := ""
	if len(stars) > 0 {
		starring = "Starring " + english.WordSeries(stars, "and") + "."
	}
	write := t.FormButton("Write", wroteMove)
	write.Style = bot.Primary
	return bot.Reply{
		Text: chat.Lines("**"+bot.Escape(film.Title)+"** has lines missing. Press **Write** for your two, or to change them.", starring,
			"-# Waiting for "+t.NamesOf(func(p match.Player) bool { return p.Awaited })+". The film rolls "+chat.Relative(t.Deadline)+"."),
		Embeds:  scriptEmbeds(film, 0, film.Gaps[0].Event-1),
		Buttons: [][]bot.Button{{write}},
	}
}

// votingView is the result of the last vote, the scenes that lead to the next gap, and that gap's lines.
func (w writers) votingView(t match.Table, film *western.Film) bot.Reply {
	open, _ := w.Open()
	gap, from := film.Gaps[open.Gap], len(w.News)
	if w.Step > 1 {
		from = film.Gaps[w.Contests[w.Step-2].Gap].Event + 1
	}
	ballot := []string{"**" + bot.Escape(gap.SetUp) + "**"}
	var buttons []bot.Button
	for i, e := range open.Entries {
		text := w.textOf(film, open.Gap, e)
		button := t.Button(lineLabel(i+1, text, len(open.Entries)), moveOf(voteMove, i))
		button.Style, button.Disabled = bot.Primary, text == ""
		ballot, buttons = append(ballot, numberedLine(i+1, text)), append(buttons, button)
	}
	const rowLength = 5
	return bot.Reply{
		Text: chat.Lines(fmt.Sprintf("**%s** · Vote %d of %d", bot.Escape(film.Title), w.Step, len(w.Contests)), w.lastResult(t, film),
			fmt.Sprintf("-# Anyone may vote. %s in, closing %s.", chat.Counted(len(open.Votes), "vote"), chat.Relative(t.Deadline))),
		Embeds:  append(scriptEmbeds(film, latestScenes(film, from, gap.Event-1), gap.Event-1), bot.Embed{Text: chat.Lines(ballot...), Colour: chat.HouseColour}),
		Buttons: append(slices.Collect(slices.Chunk(buttons, rowLength)), []bot.Button{w.strikeButton(t)}),
	}
}

// latestScenes returns where to begin a run of events, so that it shares a phone's screen with a ballot. It leaves out whole scenes, and never the last.
func latestScenes(film *western.Film, from, to int) int {
	const room = 250
	if from < to && film.Events[from].Action == "fadeout" {
		from++
	}
	start, length := from, 0
	for i := to - 1; i >= from; i-- {
		length += len(film.Events[i].Text)
		if length > room && start > from {
			return start
		}
		if film.Events[i].Action == "fadeout" {
			start = i + 1
		}
	}
	return from
}

func numberedLine(number int, text string) string {
	if text == "" {
		return fmt.Sprintf("**%d.** *(removed)*", number)
	}
	return fmt.Sprintf("**%d.** %s", number, bot.Escape(text))
}

// lineLabel is a line's number and, on a ballot with room for them, its first words.
func lineLabel(number int, text string, lines int) string {
	const mostLines, longest = 4, 30
	if lines > mostLines || text == "" {
		return chat.Arg(number)
	}
	if letters := []rune(text); len(letters) > longest {
		text = strings.TrimSpace(string(letters[:longest-1])) + "…"
	}
	return fmt.Sprintf("%d. %s", number, text)
}

func (w writers) strikeButton(t match.Table) bot.Button {
	return bot.Button{Label: "Strike", Action: bot.Do(askStrikeAction, chat.Arg(t.Round), chat.Arg(w.Step))}
}

// authorIn names whoever has a seat, or the house, in plain text.
func authorIn(t match.Table, seat int) string {
	if seat == western.House {
		return "the house"
	}
	return shortName(t.Players[seat].Name, usualName)
}

// lastResult reveals who won the latest vote to close, and what it scored.
func (w writers) lastResult(t match.Table, film *western.Film) string {
	decided := w.Decided()
	if len(decided) == 0 {
		return ""
	}
	c := decided[len(decided)-1]
	winner, votes := c.Winner()
	text := w.textOf(film, c.Gap, winner)
	var scored []string
	level := 0
	for i, points := range c.Points() {
		if points > 0 && c.Entries[i].Seat != western.House {
			scored = append(scored, fmt.Sprintf("%s +%d", chat.NameOf(authorIn(t, c.Entries[i].Seat)), points))
		}
		if c.Tally()[i] == votes {
			level++
		}
	}
	how := "won with " + chat.Counted(votes, "vote")
	switch {
	case text == "" && votes > 0:
		return "The last winner has been removed, so the house's line goes in. Its points still count."
	case text == "":
		return "The last winner has been removed, so the house's line goes in."
	case c.Refused:
		how = "goes in, as AutoMod refused that vote"
	case votes == 0:
		how = "goes in, with no votes cast"
	case level > 1:
		how = "goes in, after a tie on " + chat.Counted(votes, "vote")
	}
	result := fmt.Sprintf("“%s” by **%s** %s.", bot.Escape(text), chat.NameOf(authorIn(t, winner.Seat)), how)
	if len(scored) == 0 {
		return result
	}
	return chat.Lines(result, "-# "+strings.Join(scored, " · "))
}

// endView is the winner, the leaders and the poster. The rest would not fit a phone's screen, and waits behind Script.
func (w writers) endView(t match.Table, film *western.Film, names usernames) bot.Reply {
	const leaders = 6
	scores := w.scoreboard(t)
	reply := chat.Card("", strings.Join(scores[:min(len(scores), leaders)], " · "))
	reply.Text = chat.Lines("**"+bot.Escape(film.Title)+"** · "+w.outcome(t), w.lastResult(t, film))
	reply.Buttons = [][]bot.Button{{t.RoundButton("Script", scriptAction, bot.Plain), w.strikeButton(t)}}
	return t.Illustrate(reply, "poster.png", posterWords(film), names.poster(film))
}

func (w writers) outcome(t match.Table) string {
	if best := slices.Max(w.Scores()); best > 0 {
		return t.Winners() + ", with " + chat.Counted(best, "point") + "."
	}
	return "No player's line got a vote, so nobody wins."
}

// scoreboard has each writer's points, best first.
func (w writers) scoreboard(t match.Table) (lines []string) {
	scores := w.Scores()
	for _, seat := range match.BestFirst(scores) {
		if !slices.Contains(w.Regulars, seat) {
			lines = append(lines, fmt.Sprintf("%s **%d**", chat.NameOf(authorIn(t, seat)), scores[seat]))
		}
	}
	return lines
}

// scriptAction's argument is the round.
const scriptAction = "western-writers-script"

// writersScript shows anyone, in private, a finished game's film, every score and the winning lines.
func (s slash) writersScript(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	w, t, err := lookAt[writers](ctx, s.Kit, r, nil)
	if err != nil || !w.Over() {
		return bot.Reply{}, cmp.Or(err, match.ErrUnknownRound)
	}
	film, _, err := w.film(t)
	if err != nil {
		return bot.Reply{}, err
	}
	file := scriptFile(film)
	file.Data = append(file.Data, "\nWRITTEN BY\n"...)
	var winners []string
	for i, c := range w.Contests {
		winner, votes := c.Winner()
		text, author := w.textOf(film, c.Gap, winner), authorIn(t, winner.Seat)
		line := numberedLine(i+1, text)
		if text != "" {
			line += " *(" + chat.NameOf(author) + ")*"
			file.Data = fmt.Appendf(file.Data, "%s: %s\n", author, text)
		} else if votes > 0 {
			line += " Its " + chat.Counted(votes+western.WinPoints, "point") + " still count."
		}
		winners = append(winners, line)
	}
	reply := creditsReply(film, booking{}, scriptEmbeds(film, 0, len(film.Events))...)
	reply.Embeds = append(reply.Embeds, bot.Embed{
		Title: "Scoreboard", Text: chat.Paragraphs(chat.Lines(w.scoreboard(t)...), chat.Lines(winners...)), Colour: chat.HouseColour,
	})
	reply.Private, reply.Files = true, []bot.File{file}
	return reply, nil
}
