package western

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

func castOptions() []bot.Option {
	descriptions := map[western.Part]string{
		western.Hero:       "Who never shoots first",
		western.Villain:    "Who gets the best lines, and loses",
		western.Sheriff:    "Who is the law, more or less",
		western.Friend:     "The hero's sidekick",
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
	Pronouns western.Pronouns `json:"pronouns,omitempty"` // as typed
	User     casino.UserID    `json:"user,omitempty"`
	// Username stands in for a name that the poster cannot draw.
	Username string `json:"username,omitempty"`
}

var onePerson = regexp.MustCompile(`^<@!?\d+>$`)

// castOf returns everyone whom a command's options name.
func castOf(r *bot.Request) ([]castMember, error) {
	var actors []western.Actor
	for _, part := range western.Parts() {
		if r.Has(string(part)) {
			a := western.ParseActor(bot.Clean(r.String(string(part))))
			a.Part = part
			actors = append(actors, a)
		}
	}
	actors = append(actors, readCast(r.String("cast"))...)

	var members []castMember
	for _, a := range actors {
		m := castMember{Name: a.Name, Part: a.Part, Pronouns: a.Pronouns}
		u, known := r.Mention(a.Name)
		switch {
		case known:
			m.Name, m.User, m.Username = screenName(u), casino.UserID(u.ID), bot.Clean(u.Username)
		case onePerson.MatchString(a.Name):
			return nil, bot.Refuse("Discord did not tell me who one of those @mentions is. Pick them from the list as you type, or type their name.")
		case strings.Contains(a.Name, "<@"):
			return nil, bot.Refuse("Each part takes one name or one person's @mention. For several people, use `cast`, as in `/western cast:@Ann @Bob`.")
		}
		members = withMember(members, m)
	}
	return members, nil
}

// withMember adds someone to a cast, once. Only a part of their own choosing casts them again,
// and a name that is typed twice with no part may be two people.
func withMember(members []castMember, m castMember) []castMember {
	at := slices.IndexFunc(members, func(other castMember) bool {
		if m.User != "" {
			return other.User == m.User
		}
		return other.User == "" && strings.EqualFold(other.Name, m.Name) && (other.Part != "" || m.Part != "")
	})
	if at < 0 || m.Part != "" && members[at].Part != "" {
		return append(members, m)
	}
	members[at].Part, members[at].Pronouns = cmp.Or(members[at].Part, m.Part), cmp.Or(members[at].Pronouns, m.Pronouns)
	return members
}

// readCast reads a list of names, and cleans each.
func readCast(text string) []western.Actor {
	var lines []string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\t' }) {
		lines = append(lines, bot.Clean(line))
	}
	return western.ParseCast(strings.Join(lines, "\n"))
}

// screenName is a user's name as it will fit in a film.
func screenName(u bot.User) string {
	name := []rune(bot.Clean(u.Name))
	if len(name) == 0 {
		return stranger
	}
	return string(name[:min(len(name), western.MaxName)])
}

// stranger stands in for a name that cannot be shown.
const stranger = "The Stranger"

// actors turns those who were asked for into a cast, or refuses: for someone
// who has opted out, or for whatever the engine has against it.
func (s slash) actors(ctx context.Context, r *bot.Request, members []castMember) ([]western.Actor, error) {
	cast := make([]western.Actor, len(members))
	for i, m := range members {
		a, willing, err := actorOf(m, func(user casino.UserID) (casino.Profile, error) { return s.Casino.Profile(ctx, user) })
		cast[i] = a
		switch {
		case err != nil:
			return nil, err
		case !willing && m.User == casino.UserID(r.User.ID):
			return nil, bot.Refuse("You have asked to be left out of films. `/profile casting allowed:True` undoes that.")
		case !willing:
			return nil, chat.Refusef("**%s** has asked to be left out of films. Try `/western` with someone else.", chat.NameOf(m.Name))
		}
	}
	if err := western.CheckCast(cast); err != nil {
		return nil, bot.Refuse("I can't cast that: " + bot.Escape(err.Error()) + ".")
	}
	return cast, nil
}

// actorOf reports whether a member may be cast. The he or she in their own profile comes before any that was typed.
func actorOf(m castMember, profileOf func(casino.UserID) (casino.Profile, error)) (western.Actor, bool, error) {
	a := western.Actor{Name: m.Name, Part: m.Part, Pronouns: m.Pronouns}
	if m.User == "" {
		return a, true, nil
	}
	profile, err := profileOf(m.User)
	if own := western.Pronouns(profile.Pronouns); own != western.They {
		a.Pronouns = cmp.Or(own, a.Pronouns)
	}
	return a, profile.Castable, err
}
