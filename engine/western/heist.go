package western

import (
	"cmp"
	"maps"
)

// heistPlot is the plot in which something is stolen and a friend's habit gets it back. It is the live film's, since it can branch.
const heistPlot = "heist"

// Choices is how many ways on a live film has at each turning point.
const Choices = 3

// shootHeist deals and plays a live film.
func (d *director) shootHeist() {
	h := cmp.Or(d.story.dealt, new(heist))
	if h.want == nil && d.err == nil {
		*h, d.err = d.lib.dealHeist(d.story.Seed/seriesLength, d.story.Seed%seriesLength, d.firstGiven())
	}
	if d.err != nil {
		return
	}
	d.film.Plot = heistPlot
	// Whoever has the least to do in the first plan has the first habit.
	order := posseOrder(d.story.Seed)
	want, plans, habits := thread{card: h.want}, threads(h.plans, planAliases, order), threads(h.habits, habitAliases, cutAt(order, 2))

	d.play("want", want)
	d.entitle(want, h.obstacle.tagline)
	d.cutTo(theSaloon)
	d.play("plant", habits...)
	d.playGuests()
	d.play("obstacle", thread{card: h.obstacle})

	chosen := d.choosePlan(plans)
	plan := plans[chosen]
	d.play("plan", plan)
	d.play("reversal", thread{card: h.reversals[chosen], roles: plan.roles})

	chosen = d.chooseHabit(habits, plan.roles["stooge"])
	habit := habits[chosen]
	want.roles = maps.Clone(plan.roles)
	maps.Copy(want.roles, habit.roles)
	d.play("payoff", habit)
	d.play("ending", thread{card: h.endings[chosen], roles: want.roles})
	d.play("close", want)
	d.film.outcome = []Recall{
		{Kind: debtFact, Who: Part(plan.roles["planner"]), Whom: Part(plan.roles["stooge"]), Detail: plan.facts["ruse"]},
		{Kind: habitFact, Who: Part(habit.roles["owner"]), Detail: habit.facts["habit"]},
	}
}

// posseOrder returns who has a heist's first plan, who suffers for it, and who helps.
func posseOrder(seed uint64) []key {
	return shuffled(seed, posse, func(k key) string { return "job of " + string(k) })
}
