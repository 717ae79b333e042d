package western

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// choosePlan returns the plan that the hero follows.
func (d *director) choosePlan(plans []thread) int {
	t := Turn{Decider: Hero, Question: "Which plan does " + d.names.person("hero").short + " go with?"}
	for _, plan := range plans {
		// A plan's first deed says what it is.
		lines := plan.sections["plan"]
		first := lines[max(0, slices.IndexFunc(lines, func(l line) bool { return l.label != nil }))]
		planner := d.names.person(plan.roles["planner"]).short
		t.Choices = append(t.Choices, Choice{capitalised(plan.facts["ruse"]), planner + " " + d.say(first.label, plan) + "."})
	}
	return d.choose(t)
}

// chooseHabit returns the habit that saves the day. The stooge, who got the worst of the plan, decides.
func (d *director) chooseHabit(habits []thread, stooge key) int {
	t := Turn{Decider: Part(stooge), Question: "What is " + d.names.person(stooge).short + "'s last hope?"}
	for _, habit := range habits {
		owner := d.names.person(habit.roles["owner"]).short
		t.Choices = append(t.Choices, Choice{owner, owner + "'s " + habit.facts["habit"] + "."})
	}
	chosen := d.choose(t)
	for i, habit := range habits {
		owner := habit.roles["owner"]
		if i != chosen && d.fates[owner] == "" {
			unasked := cutAt(d.lib.lists[unaskedList], d.story.Seed+uint64(i))[0].full
			d.fates[owner] = strings.Replace(unasked, "$habit", habit.facts["habit"], 1)
		}
	}
	return chosen
}

func (d *director) choose(t Turn) int {
	n := len(d.film.Turns)
	if n < len(d.story.Choices) {
		t.Chosen = d.story.Choices[n]
	}
	if t.Chosen < 0 || t.Chosen >= len(t.Choices) {
		d.err = cmp.Or(d.err, fmt.Errorf("turning point %d has choices 1 to %d, and no choice %d", n+1, len(t.Choices), t.Chosen+1))
		return 0
	}
	t.After = len(d.film.Events)
	d.film.Turns = append(d.film.Turns, t)
	return t.Chosen
}
