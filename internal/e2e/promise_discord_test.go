//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

func (s *survey) surveySlashCommands() {
	for _, c := range s.discord.Commands(standin.HomeGuild) {
		s.surveyCommand("/"+c.Name, c.Options)
	}
}

func (s *survey) surveyCommand(name string, options []standin.Option) {
	if len(options) > 0 && options[0].Type <= standin.Group {
		for _, sub := range options {
			s.surveyCommand(name+" "+sub.Name, sub.Options)
		}
		return
	}
	s.offers("command", name)
	promised := func(fields ...string) bool { return slices.ContainsFunc(s.promised, promise(fields).equal) }
	for _, o := range options {
		s.offers("option", name, o.Name, optionTypes[o.Type])
		// An option may stop being required, but a line that once ran must not need another.
		switch was := promised("required", name, o.Name); {
		case o.Required && !was && promised("command", name):
			s.Errorf("broken promise: %s now requires %s", name, o.Name)
		case o.Required || was:
			s.offers("required", name, o.Name)
		}
		s.surveyValues(name, o)
	}
}

var optionTypes = map[standin.OptionType]string{
	standin.StringOption: "string", standin.IntegerOption: "integer", standin.BooleanOption: "boolean",
	standin.UserOption: "user", 7: "channel", standin.NumberOption: "number",
}

// surveyValues notes an option's choices and bounds, and those promised that it still allows.
func (s *survey) surveyValues(command string, o standin.Option) {
	for _, choice := range o.Choices {
		s.offers("choice", command, o.Name, choice.Text())
	}
	for _, p := range s.each("choice") {
		if p[1] == command && p[2] == o.Name && len(o.Choices) == 0 && s.accepts(command, o.Name, p[3]) {
			s.offers(p...)
		}
	}

	bound := func(kind string, now, sign float64) {
		allowed := func(p promise) bool {
			was, err := strconv.ParseFloat(p[3], 64)
			s.check(err)
			return sign*was <= sign*now
		}
		s.offers(kind, command, o.Name, strconv.FormatFloat(now, 'f', -1, 64))
		for _, p := range s.each(kind) {
			if p[1] == command && p[2] == o.Name && allowed(p) {
				s.offers(p...)
			}
		}
	}
	const largestNumber, longestText = 1<<53 - 1, 6000 // Discord's own bounds
	switch o.Type {
	case standin.IntegerOption, standin.NumberOption:
		bound("least", valueOr(o.MinValue, -largestNumber), -1)
		bound("most", valueOr(o.MaxValue, largestNumber), 1)
	case standin.StringOption:
		if len(o.Choices) == 0 {
			bound("longest", float64(valueOr(o.MaxLength, longestText)), 1)
		}
	default:
	}
}

func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

// accepts runs a command with a value that used to be one of its choices, and reports whether that was not refused.
func (s *survey) accepts(command, option, value string) bool {
	line := fmt.Sprintf("%s %s:%s", command, option, value)
	for _, p := range s.each("required") {
		if p[1] == command && p[2] != option {
			line += fmt.Sprintf(" %s:%s", p[2], map[string]string{"hand": "As Qd Jh 7c 3s"}[p[2]])
		}
	}
	newcomer := s.guest(fmt.Sprintf("player%d", len(s.offered)), standin.Home())
	_, outcome := s.try(func() (*standin.Interaction, error) { return newcomer.Type(line) })
	return outcome == "answered"
}

// surveyActions presses each promised id on an old message. Most are for
// rounds that this database never had, so a refusal will do, but not the one for an unknown button.
func (s *survey) surveyActions() {
	press := func(id string) (text, outcome string) {
		return s.try(func() (*standin.Interaction, error) {
			return s.guest("boss", standin.Home()).PressID(standin.Message{}, id)
		})
	}
	unknown, _ := press("never-an-action")
	for _, p := range s.each("action") {
		if text, outcome := press(p[1]); text != unknown && (outcome == "answered" || outcome == "refused") {
			s.offers(p...)
		} else {
			s.Logf("%s was %s: %s", p[1], outcome, text)
		}
	}
}

// try makes an interaction, and returns the text of the answer and the outcome that the bot counted.
func (s *survey) try(act func() (*standin.Interaction, error)) (text, outcome string) {
	before := s.outcomes()
	in, err := act()
	s.check(err)
	for ctx := s.soon(); outcome == ""; time.Sleep(2 * time.Millisecond) {
		s.check(ctx.Err())
		for name, count := range s.outcomes() {
			if count > before[name] {
				outcome = name
			}
		}
	}
	for _, m := range in.Messages() {
		text += m.Text()
	}
	return strings.TrimSpace(text), outcome
}

var outcomeCount = regexp.MustCompile(`(?m)^saloon_interactions_total\{.*outcome="(\w+)".*\} (\d+)$`)

func (s *survey) outcomes() map[string]int {
	counts := map[string]int{}
	for _, line := range outcomeCount.FindAllStringSubmatch(s.bot.page("/metrics"), -1) {
		n, _ := strconv.Atoi(line[2]) // the pattern has only digits
		counts[line[1]] += n
	}
	return counts
}

// surveyExport leaves one of each kind of record, and reads the keys of a player's export.
func (s *survey) surveyExport() {
	s.guest("bob", standin.Home())
	boss := s.guest("boss", standin.Home())
	var in *standin.Interaction
	for _, line := range []string{
		"/sevens bet amount:5", "/daily", "/give player:@bob amount:5", "/house grant player:@bob amount:5",
		"/profile pronouns pronouns:she", "/western hero:Doc", "/profile export",
	} {
		s.try(func() (_ *standin.Interaction, err error) {
			in, err = boss.Type(line)
			return in, err
		})
	}
	m, err := in.Await(s.soon(), func(m standin.Message) bool { return len(m.Attachments) > 0 })
	s.check(err)
	s.offersKeys("/profile export", string(m.Attachments[0].Data))
}
