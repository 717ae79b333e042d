package western

import "slices"

// A Recall is a fact of an earlier film, in terms of the parts of this one.
type Recall struct {
	Kind string `json:"kind"`
	Who  Part   `json:"who,omitempty"`
	Whom Part   `json:"whom,omitempty"`
	// Title is that film's. Detail is the plan, the habit or the damage.
	Title  string `json:"thing,omitempty"`
	Detail string `json:"detail,omitempty"`
	// Card names the line that tells it.
	Card string `json:"card"`
}

// The kinds of fact that a film leaves behind.
const (
	caughtFact = "caught" // Who was the villain, and Whom made the arrest; Detail is the ending
	wonFact    = "won"    // Who was the hero, and Whom the villain
	debtFact   = "debt"   // Who put Whom through the plan in Detail
	habitFact  = "habit"  // Who saved the day with the habit in Detail
	starFact   = "star"   // Who wore the star
	saloonFact = "saloon" // Detail is what became of the saloon
)

// lastFilm is the condition of a recall that only makes sense straight after the film that it recalls.
const lastFilm = "last-film"

// outcome returns the facts that the film leaves behind: those of every film, and any that its plot has noted.
func (d *director) outcome() []Recall {
	facts := append([]Recall{
		{Kind: caughtFact, Who: Villain, Whom: Sheriff, Detail: d.film.Ending},
		{Kind: wonFact, Who: Hero, Whom: Villain},
		{Kind: starFact, Who: Sheriff},
	}, d.film.outcome...)
	if damage := d.facts["damage"]; damage != "" {
		facts = append(facts, Recall{Kind: saloonFact, Detail: damage})
	}
	return facts
}

// cardsFor returns the cards that can tell a recall, given the parts that its people now have.
func (lib *library) cardsFor(r Recall) []*card {
	given := []string{r.Kind, lastFilm, "was-" + r.Detail}
	for alias, part := range map[string]Part{"who": r.Who, "whom": r.Whom} {
		if part != "" {
			given = append(given, alias, alias+"-"+string(part))
		}
		if slices.Contains(posse, key(part)) {
			given = append(given, alias+"-good")
		}
	}
	return lib.fitting("recall", lib.given(given...))
}

// recall writes the first line of the credits. It writes none if the story's card has since left the writing.
func (d *director) recall() {
	for _, r := range d.story.Recalls {
		for _, c := range d.lib.cardsFor(r) {
			if c.name == r.Card {
				d.film.Recalled = d.say(c.sections["recall"][0].text, thread{
					card:     c,
					roles:    map[key]key{"who": key(r.Who), "whom": key(r.Whom)},
					borrowed: map[string]string{"then": r.Title, "detail": r.Detail},
				})
			}
		}
	}
}
