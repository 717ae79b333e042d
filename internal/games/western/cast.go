package western

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
)

func castOptions() []bot.Option {
	descriptions := map[western.Part]string{
		western.Hero:       "Who never shoots first",
		western.Villain:    "Who gets the best lines, and loses",
		western.Sheriff:    "Who is the law, more or less",
		western.Friend:     "The hero's sidekick, who has the good idea",
		western.Henchman:   "Who works for the villain, and deserves better",
		western.Gunfighter: "Who sees off the villain's hired gun",
		western.Doctor:     "Who does the villain no good",
		western.Programmer: "Who is waiting for computers to be invented",
	}
	options := []bot.Option{{Name: "cast", Description: "@mentions, or names with commas between, for parts drawn at random", Max: 400}}
	for _, part := range western.Parts() {
		options = append(options, bot.Option{Name: string(part), Description: descriptions[part] + ": a name or an @mention", Max: 100})
	}
	return options
}

// A castMember is someone who was asked for, as kept for a film's buttons.
type castMember struct {
	Name     string           `json:"name"`
	Part     western.Part     `json:"part,omitempty"`
	Pronouns western.Pronouns `json:"pronouns,omitempty"` // as typed; a user's are in their profile
	User     casino.UserID    `json:"user,omitempty"`
}

// castMention matches a mention, and the part before it if there is one.
var castMention = regexp.MustCompile(`(\w+=\s*)?<@[!&]?\d+>`)

// castList reads names with commas between them. Mentions need none.
func castList(text string) (actors []western.Actor) {
	for entry := range strings.SplitSeq(castMention.ReplaceAllString(bot.Clean(text), ",$0,"), ",") {
		if entry = strings.TrimPrefix(strings.TrimSpace(entry), "and "); entry != "" && entry != "and" && entry != "&" {
			actors = append(actors, western.ParseActor(entry))
		}
	}
	return actors
}

// castCallOf returns everyone whom a command's options name.
func castCallOf(r *bot.Request) ([]castMember, error) {
	var actors []western.Actor
	for _, part := range western.Parts() {
		if r.Has(string(part)) {
			a := western.ParseActor(bot.Clean(r.String(string(part))))
			a.Part = part
			actors = append(actors, a)
		}
	}
	actors = append(actors, castList(r.String("cast"))...)

	call := make([]castMember, len(actors))
	for i, a := range actors {
		call[i] = castMember{Name: a.Name, Part: a.Part, Pronouns: a.Pronouns}
		if !strings.Contains(a.Name, "<@") {
			continue
		}
		u, ok := r.Mention(a.Name)
		if !ok {
			return nil, bot.Refuse("Each part takes one name or one person's @mention. For several people, use `cast`, as in `/western cast:@Ann @Bob`.")
		}
		call[i] = castMember{Name: screenName(u), Part: a.Part, User: casino.UserID(u.ID)}
	}
	return call, nil
}

// screenName is a user's name as it will fit in a film.
func screenName(u bot.User) string {
	name := []rune(bot.Clean(u.Name))
	if len(name) == 0 {
		return "The Stranger"
	}
	return string(name[:min(len(name), western.MaxName)])
}

// audition turns a call into a cast, or refuses it: for someone who has opted
// out, or for whatever the engine has against it.
func (s slash) audition(ctx context.Context, r *bot.Request, call []castMember) ([]western.Actor, error) {
	cast := make([]western.Actor, len(call))
	for i, m := range call {
		cast[i] = western.Actor{Name: m.Name, Part: m.Part, Pronouns: m.Pronouns}
		if m.User == "" {
			continue
		}
		profile, err := s.Casino.Profile(ctx, m.User)
		switch {
		case err != nil:
			return nil, err
		case !profile.Castable && m.User == casino.UserID(r.User.ID):
			return nil, bot.Refuse("You have asked to be left out of films. `/profile casting allowed:True` undoes that.")
		case !profile.Castable:
			return nil, bot.Refuse(fmt.Sprintf("**%s** has asked to be left out of films. Try `/western` with someone else.", bot.Escape(m.Name)))
		}
		cast[i].Pronouns = western.Pronouns(profile.Pronouns)
	}
	if err := western.CheckCast(cast); err != nil {
		return nil, bot.Refuse("I can't cast that: " + bot.Escape(err.Error()) + ".")
	}
	return cast, nil
}

const castKeepsake = "western-cast:"

// keepCast stores a call for the buttons, until anyone in it or the caller is forgotten.
func (s slash) keepCast(ctx context.Context, r *bot.Request, call []castMember) (key string, err error) {
	if len(call) == 0 {
		return "", nil
	}
	people := []casino.UserID{casino.UserID(r.User.ID)}
	for _, m := range call {
		if m.User != "" {
			people = append(people, m.User)
		}
	}
	text, err := json.Marshal(call)
	if err != nil {
		return "", err
	}
	return string(r.ID), s.Casino.SaveNote(ctx, castKeepsake+string(r.ID), string(text), people...)
}

func (s slash) keptCast(ctx context.Context, key string) (call []castMember, err error) {
	if key == "" {
		return nil, nil
	}
	text, err := s.Casino.Note(ctx, castKeepsake+key)
	if err != nil {
		return nil, err
	}
	if text == "" {
		return nil, bot.Refuse("That cast has left town. Name a new one with `/western`.")
	}
	err = json.Unmarshal([]byte(text), &call)
	return call, err
}
