package western

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A turn is a [Turn] before anyone has a name.
type turn struct {
	after, chosen int
	decider       key
	question      phrase
	labels, texts []phrase
}

// choosePlan returns the plan that the hero follows.
func (d *director) choosePlan(plans []thread) int {
	t := turn{decider: "hero", question: phrase{{text: "Which plan does "}, {who: "hero"}, {text: " go with?"}}}
	for _, plan := range plans {
		// A plan's first deed says what it is.
		lines := plan.sections["plan"]
		first := lines[max(0, slices.IndexFunc(lines, func(l line) bool { return l.label != nil }))]
		planner := piece{who: plan.roles["planner"]}
		t.labels = append(t.labels, phrase{{text: capitalised(plan.facts["ruse"])}})
		t.texts = append(t.texts, slices.Concat(phrase{planner, {text: " "}}, d.fill(first.label, plan), phrase{{text: "."}}))
	}
	return d.choose(t)
}

// chooseHabit returns the habit that saves the day. Whoever got the worst of the plan decides.
func (d *director) chooseHabit(habits []thread) int {
	stooge := d.plan.roles["stooge"]
	t := turn{decider: stooge, question: phrase{{text: "What is "}, {who: stooge}, {text: "'s last hope?"}}}
	for _, habit := range habits {
		owner := piece{who: habit.roles["owner"]}
		t.labels = append(t.labels, phrase{owner})
		t.texts = append(t.texts, phrase{owner, {text: "'s " + habit.facts["habit"] + "."}})
	}
	chosen := d.choose(t)
	for i, habit := range habits {
		if i != chosen { // this comes first, so that any other credit takes its place
			lists := d.lib.lists[unaskedList]
			text := strings.Replace(cutAt(lists, d.story.Seed+uint64(i))[0].full, "$habit", habit.facts["habit"], 1)
			d.fates = slices.Insert(d.fates, 0, &line{fateOf: habit.roles["owner"], text: phrase{{text: text}}})
		}
	}
	return chosen
}

func (d *director) choose(t turn) int {
	if n := len(d.turns); n < len(d.story.Choices) {
		t.chosen = d.story.Choices[n]
	}
	if t.chosen < 0 || t.chosen >= len(t.labels) {
		d.err = cmp.Or(d.err, fmt.Errorf("turning point %d has choices 1 to %d, and no choice %d", len(d.turns)+1, len(t.labels), t.chosen+1))
		return 0
	}
	t.after = len(d.shots)
	d.turns = append(d.turns, t)
	return t.chosen
}

func (n *namer) turn(t turn) Turn {
	named := Turn{After: t.after, Question: n.say(t.question, false), Decider: Part(t.decider), Chosen: t.chosen}
	for i := range t.labels {
		named.Choices = append(named.Choices, Choice{n.say(t.labels[i], false), n.say(t.texts[i], false)})
	}
	return named
}
