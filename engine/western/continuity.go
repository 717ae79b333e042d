package western

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// checkContinuity finds writing that would read wrongly beside some card that it may be dealt with.
func (lib *library) checkContinuity(deck string, c *card) error {
	if err := c.checkNarration(); err != nil {
		return err
	}
	switch deck {
	case "heist/want":
		return c.checkClose()
	case "heist/plan":
		return errors.Join(c.checkRuse(), c.checkShown("plan", "state"), c.checkPlanCredits())
	case "heist/reversal":
		return errors.Join(c.checkShown("reversal", "threat"), c.checkShown("reversal", "vehicle"), c.checkReversal(c.needs&lib.given("caught") != 0))
	case "heist/ending":
		return c.checkEnding()
	}
	return nil
}

var (
	// Lines say "after $ruse" and "I went through $ruse", which only suits an event.
	eventWords = strings.Fields(`act affair audit business contest delivery dinner disguise drill epidemic experiment
		haunting hustle inspection interrogation interview job lecture match montage plan play scare scheme seance siege
		strike stunt swindle test trick visit`)
	theOrThatPattern = regexp.MustCompile(`(?i)\b(the|that) $`)
)

func lastWord(text string) string {
	words := append([]string{""}, wordsOf(text)...)
	return words[len(words)-1]
}

// checkNarration keeps one person from being named as if they were two, as in "Ann blames Ann's snoring".
func (c *card) checkNarration() error {
	for _, lines := range c.sections {
		for _, l := range lines {
			if l.action == "" || l.speaker != "" || !slices.ContainsFunc(jobAliases, l.text.names) {
				continue
			}
			// An alias is plainly one of the three when all of them are named.
			if unnamed := len(slices.DeleteFunc(slices.Clone(posse), l.text.names)); unnamed == 1 || unnamed == 2 {
				return fmt.Errorf("%s: this names both a part and an alias, who may be the same person", l.source)
			}
		}
	}
	return nil
}

func (c *card) checkRuse() error {
	if ruse := c.facts["ruse"]; !slices.Contains(eventWords, lastWord(ruse)) {
		return fmt.Errorf("%s: %q must name an event, and so end in one of %v", c.source, ruse, eventWords)
	}
	return nil
}

// checkShown makes sure that later cards can refer to a fact as something that the reader has seen.
func (c *card) checkShown(section, fact string) error {
	word := lastWord(c.facts[fact])
	if word == "" || tells(c.sections[section], func(p piece) bool { return p.fact == fact || slices.Contains(wordsOf(p.text), word) }) {
		return nil
	}
	return fmt.Errorf("%s: no line shows the $%s: use it, or the word %q", c.source, fact, word)
}

// tells reports whether any piece of narration or dialogue passes a test.
func tells(lines []line, test func(piece) bool) bool {
	return slices.ContainsFunc(lines, func(l line) bool {
		return l.fateOf == "" && (slices.ContainsFunc(l.aside, test) || slices.ContainsFunc(l.text, test))
	})
}

// checkPlanCredits keeps a plan's outcome, which the reversal undoes, out of the credits.
func (c *card) checkPlanCredits() error {
	for _, l := range c.sections["plan"] {
		for i, p := range l.text {
			if l.fateOf != "" && p.fact == "thing" && theOrThatPattern.MatchString(l.text[i-1].text) {
				return fmt.Errorf("%s: a plan does not decide the film, so its credits cannot speak of the $thing", l.source)
			}
		}
	}
	return nil
}

func (c *card) checkReversal(afterFailure bool) error {
	if afterFailure && !tells(c.sections["reversal"], func(p piece) bool { return p.fact == "ruse" }) {
		return fmt.Errorf("%s: after a failed plan, a reversal must say that it follows from $ruse", c.source)
	}
	if !slices.ContainsFunc(c.sections["reversal"], func(l line) bool { return slices.Contains(l.party, "villain") }) {
		return fmt.Errorf("%s: a reversal must bring {villain} on stage for the pay-off", c.source)
	}
	return nil
}

// checkEnding keeps a fall or an accident from happening wherever the pay-off was, which may be indoors.
func (c *card) checkEnding() error {
	for _, l := range c.sections["ending"] {
		if l.newScene {
			break
		}
		if l.action.is(fall, mishap) {
			return fmt.Errorf(`%s: a %s needs a scene of its own, as in "--- street"`, l.source, l.action)
		}
	}
	return nil
}

func (c *card) checkClose() error {
	for _, l := range c.sections["close"] {
		if slices.Contains(l.people(), "villain") {
			return fmt.Errorf("%s: the last scene cannot mention {villain}, who may be dead by then", l.source)
		}
	}
	return nil
}
