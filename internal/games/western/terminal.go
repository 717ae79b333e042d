package western

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/terminal"
)

type westernCmd struct {
	Count   int           `default:"1" placeholder:"N" help:"Write N films, as one channel would see them (default: 1)."`
	Cast    []string      `sep:"none" placeholder:"NAMES" help:"Up to eight names, in random parts or as hero=Ann. Add pronouns as Ann/she. The parts are hero, villain, sheriff, friend, henchman, gunfighter, doctor and programmer."`
	Style   western.Style `default:"screenplay" enum:"screenplay,classic,outline,live" placeholder:"STYLE" help:"A full screenplay, a short classic, an outline of one bare action a line, or live, which asks you to choose at two turning points (default: ${default})."`
	Choices []string      `placeholder:"N" help:"Make a live film's two choices beforehand, as in 2,1."`
	Town    bool          `help:"Set the films in one town, which remembers each and rotates the parts."`
	terminal.SeedFlag
	terminal.ImageFlag
}

func (c westernCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	if c.Count < 1 {
		return errors.New("--count must be 1 or more")
	}
	choices, err := c.choices()
	if err != nil {
		return err
	}
	if len(choices) > 0 {
		c.Style = western.Live
	}
	films, answers := c.series(), bufio.NewScanner(t.In)
	for i := range c.Count {
		if err := ctx.Err(); err != nil {
			return err
		}
		story, cast, err := films.next()
		if err != nil {
			return err
		}
		if i > 0 && !t.JSON {
			fmt.Fprintf(t.Out, "\n%s\n\n", strings.Repeat("=", 35))
		}
		story.Choices = choices
		film, shown, err := c.write(t, answers, story, cast)
		if err != nil {
			return err
		}
		if c.Town {
			films.town.Remember(film, idsByPart(cast, films.ids))
		}
		if i == 0 {
			if err := c.SaveImage(func() ([]byte, error) { return drawPoster(film, nil, fileZoom) }); err != nil {
				return err
			}
		}
		if err := terminal.Report(t, film, film.Script()[shown:]); err != nil {
			return err
		}
	}
	return nil
}

// choices reads --choices, and counts them from 0.
func (c westernCmd) choices() (choices []int, err error) {
	for word := range strings.FieldsSeq(strings.Join(c.Choices, " ")) {
		choice, ok := readChoice(word)
		if !ok {
			return nil, fmt.Errorf("--choices takes the numbers of the choices, as in 2,1, and not %q", word)
		}
		choices = append(choices, choice)
	}
	switch {
	case len(choices) > western.TurningPoints:
		return nil, fmt.Errorf("a live film has %d turning points, and --choices has %d", western.TurningPoints, len(choices))
	case len(choices) > 0 && (c.Style == western.Outline || c.Style == western.Classic):
		return nil, errors.New("only a live film has turning points: use --choices with --style live")
	}
	return choices, nil
}

// readChoice reads "2", "2." or "b" as 1.
func readChoice(text string) (int, bool) {
	text = strings.ToLower(strings.Trim(text, " \t\r.)"))
	if len(text) == 1 && 'a' <= text[0] && text[0] <= 'c' {
		return int(text[0] - 'a'), true
	}
	n, err := strconv.Atoi(text)
	return n - 1, err == nil && n > 0
}

// write returns a film, after asking for any choice that it lacks, and how much of its script that has shown.
func (c westernCmd) write(t *terminal.Terminal, answers *bufio.Scanner, story western.Story, cast []western.Actor) (*western.Film, int, error) {
	out, shown := t.Out, 0
	if t.JSON {
		out = t.Err
	}
	for {
		film, err := story.Write(cast, c.Style)
		if err != nil || len(story.Choices) >= len(film.Turns) {
			return film, shown, err
		}
		turn := film.Turns[len(story.Choices)]
		soFar := film.ScriptUpTo(turn.After)
		fmt.Fprintf(out, "%s\n%s\n", soFar[shown:], turn.Question)
		for i, choice := range turn.Choices {
			fmt.Fprintf(out, "  %d. %s\n", i+1, choice.Text)
		}
		choice, ok := 0, false
		for !ok || choice >= len(turn.Choices) {
			fmt.Fprintf(out, "Choose 1 to %d: ", len(turn.Choices))
			if !answers.Scan() {
				return nil, 0, errors.Join(answers.Err(), errors.New("the input ended before a choice was made: type one, or give them all with --choices 1,1"))
			}
			choice, ok = readChoice(answers.Text())
		}
		fmt.Fprintln(out)
		story.Choices, shown = append(slices.Clip(story.Choices), choice), len(soFar)
	}
}

// A series hands out one channel's stories, or one town's.
type series struct {
	cast    []western.Actor
	ids     []string // by which a town knows the cast
	first   uint64
	channel western.Memory
	town    *western.Town
}

func (c westernCmd) series() *series {
	s := &series{first: *cmp.Or(c.Seed, new(freshSeed()))}
	for _, text := range c.Cast {
		s.cast = append(s.cast, readCast(text)...)
	}
	for i := range s.cast {
		s.ids = append(s.ids, strconv.Itoa(i))
	}
	if c.Town {
		s.town = new(western.NewTown(s.first))
	}
	return s
}

func (s *series) next() (western.Story, []western.Actor, error) {
	if s.town != nil {
		return s.town.Next(s.cast, s.ids)
	}
	return western.Story{Seed: s.channel.Next(s.first)}, s.cast, nil
}
