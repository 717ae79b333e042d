package western

import "maps"

// heistPlot is the plot in which something is stolen and a friend's habit gets it back. It is the live film's, since it can branch.
const heistPlot = "heist"

// Choices is how many ways on a live film has at each turning point.
const Choices = 3

// shootHeist deals and plays a live film.
func (d *director) shootHeist() {
	h, err := d.lib.dealHeist(d.story.Seed/seriesLength, d.story.Seed%seriesLength, d.firstGiven())
	if err != nil {
		d.err = err
		return
	}
	d.plot, d.arc = heistPlot, h.want.name
	// Whoever has the least to do in the first plan has the first habit.
	order := posseOrder(d.story.Seed)
	want, plans, habits := thread{card: h.want}, threads(h.plans, planAliases, order), threads(h.habits, habitAliases, cutAt(order, 2))

	d.play("want", want)
	d.title, d.tagline = d.fill(cutAt(want.titles, lot(d.story.Seed, "title"))[0], want), d.fill(h.obstacle.tagline, want)
	d.cutTo(theSaloon)
	d.play("plant", habits...)
	d.playGuests()
	d.play("obstacle", thread{card: h.obstacle})

	chosen := d.choosePlan(plans)
	d.plan = plans[chosen]
	d.play("plan", d.plan)
	d.play("reversal", thread{card: h.reversals[chosen], roles: d.plan.roles})

	chosen = d.chooseHabit(habits)
	d.habit = habits[chosen]
	want.roles = maps.Clone(d.plan.roles)
	maps.Copy(want.roles, d.habit.roles)
	d.play("payoff", d.habit)
	d.play("ending", thread{card: h.endings[chosen], roles: want.roles})
	d.play("close", want)
}

// posseOrder returns who has a heist's first plan, who suffers for it, and who helps.
func posseOrder(seed uint64) []key {
	return shuffled(seed, posse, func(k key) string { return "job of " + string(k) })
}
