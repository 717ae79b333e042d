package western

import "slices"

// A Recall is a fact of an earlier film, in terms of the parts of this one.
type Recall struct {
	Kind string `json:"kind"`
	Who  Part   `json:"who,omitempty"`
	Whom Part   `json:"whom,omitempty"`
	// Thing is what was at stake then. Detail is the plan, the habit or the damage.
	Thing  string `json:"thing,omitempty"`
	Detail string `json:"detail,omitempty"`
	// Card names the lines that tell it.
	Card string `json:"card"`
}

// The kinds of fact that a film leaves behind.
const (
	caughtFact = "caught" // Who was the villain, and Whom made the arrest; Detail is the ending
	debtFact   = "debt"   // Who put Whom through the plan in Detail
	habitFact  = "habit"  // Who saved the day with the habit in Detail
	starFact   = "star"   // Who wore the star
	saloonFact = "saloon" // Detail is what became of the saloon
)

// lastFilm is the condition of a recall that only makes sense straight after the film that it recalls.
const lastFilm = "last-film"

// outcome returns the facts that the film leaves behind.
func (d *director) outcome() []Recall {
	thing := d.facts["thing"]
	facts := []Recall{
		{Kind: caughtFact, Who: Villain, Whom: Sheriff, Thing: thing, Detail: d.world.body("villain").ending()},
		{Kind: debtFact, Who: Part(d.plan.roles["planner"]), Whom: Part(d.plan.roles["stooge"]), Thing: thing, Detail: d.plan.facts["ruse"]},
		{Kind: habitFact, Who: Part(d.habit.roles["owner"]), Thing: thing, Detail: d.habit.facts["habit"]},
		{Kind: starFact, Who: Sheriff, Thing: thing},
	}
	if damage := d.facts["damage"]; damage != "" {
		facts = append(facts, Recall{Kind: saloonFact, Thing: thing, Detail: damage})
	}
	return facts
}

// cardsFor returns the cards that can tell a recall, given the parts that its people now have.
func (lib *library) cardsFor(r Recall) []*card {
	given := []string{r.Kind, lastFilm, "who-" + string(r.Who), "whom-" + string(r.Whom)}
	if r.Kind == caughtFact {
		given = append(given, "was-"+r.Detail)
	}
	if slices.Contains(posse, key(r.Who)) {
		given = append(given, "who-good")
	}
	if slices.Contains(posse, key(r.Whom)) {
		given = append(given, "whom-good")
	}
	if r.Who == Sheriff || r.Who == Friend {
		given = append(given, "who-helper")
	}
	if r.Who != Sheriff {
		given = append(given, "who-starless")
	}
	return lib.fitting("recall", lib.given(given...))
}

func (d *director) recalls() (all []thread) {
	for _, r := range d.story.Recalls {
		cards := d.lib.cardsFor(r)
		i := slices.IndexFunc(cards, func(c *card) bool { return c.name == r.Card })
		if i < 0 { // the writing has changed since the story was stored
			continue
		}
		mates := slices.DeleteFunc(cutAt(posse, d.story.Seed), func(k key) bool { return k == key(r.Who) || k == key(r.Whom) })
		all = append(all, thread{
			card:     cards[i],
			roles:    map[key]key{"who": key(r.Who), "whom": key(r.Whom), "mate": mates[0]},
			borrowed: map[string]string{"then": r.Thing, "detail": r.Detail},
		})
	}
	return all
}

// News is something that really happened to a player, for a film to mention.
type News struct {
	Kind NewsKind `json:"kind"`
	Who  Part     `json:"who"`
}

// NewsKind is what happened.
type NewsKind string

// The kinds of news.
const (
	WonRush     NewsKind = "rush"
	WonDuel     NewsKind = "duel"
	WonStandoff NewsKind = "standoff"
	WonNight    NewsKind = "night"
	WipedOut    NewsKind = "wiped"
	CameLast    NewsKind = "last"
	CameBack    NewsKind = "comeback"
)

// news returns a card for each piece of news.
func (d *director) news() (all []thread) {
	for i, n := range d.story.News {
		if c := d.lib.inTurn("news", d.lib.given(string(n.Kind), "who-"+string(n.Who)), d.story.Seed, d.story.Seed+uint64(i)); c != nil {
			all = append(all, thread{card: c, roles: map[key]key{"who": key(n.Who)}})
		}
	}
	return all
}
