package western

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// partWords are the words that may stand before a name, to give its part.
var partWords = map[string]Part{
	"hero": Hero, "heroine": Hero, "good guy": Hero, "villain": Villain, "bad guy": Villain, "sheriff": Sheriff,
	"friend": Friend, "sidekick": Friend, "henchman": Henchman, "gunfighter": Gunfighter, "doctor": Doctor, "programmer": Programmer,
}

// The pieces of a typed cast, as regular expressions.
var (
	partPrefix = `(` + strings.Join(slices.Sorted(maps.Keys(partWords)), "|") + `)\s*[=:]\s*`
	// Of several sets of pronouns, the first is used.
	pronounSet    = `(they|she|he)(?:\s*[/,]\s*(?:they|them|theirs?|she|hers?|he|him|his))*`
	pronounSuffix = `(?:\s*/\s*` + pronounSet + `\b|\s*[(\[]\s*` + pronounSet + `\s*[)\]]|\s+(they|she|he)/(?:they|them|she|her|he|him)\b)`
	mention       = `<@[!&]?\d+>`
	quoted        = `"[^"]+"|'[^']+'|“[^”]+”|‘[^’]+’|„[^“”]+[“”]|«[^»]+»|「[^」]+」|` + "`[^`]+`"
	// The commas and semicolons of every script, less those that NFKC turns into these.
	commas = ",;\n\t、،؛՝፣፤၊߸᠂⹁"

	partPattern    = regexp.MustCompile(`(?i)^` + partPrefix)
	pronounPattern = regexp.MustCompile(`(?i)` + pronounSuffix + `$`)
	quotedPattern  = regexp.MustCompile(`^(?:` + quoted + `)$`)

	// Between two entries there may be commas, a joining word, and a bullet or a number.
	gapPattern = regexp.MustCompile(`(?i)^(?:[\s&` + commas + `]+|(?:and|plus|[+|/•*-]|\d\d?[.)])(?:\s|$))+`)
	// An entry that is a mention or is quoted ends itself.
	closedPattern = regexp.MustCompile(`(?i)^(?P<entry>(?:` + partPrefix + `)?` + mention + pronounSuffix + `?)|` +
		`^(?P<quoted>(?:` + partPrefix + `)?(?:` + quoted + `)` + pronounSuffix + `?)(?:$|\s*[&` + commas + `]|\s+(?:and\s|[^\pL\s]|` + partPrefix + `))`)
	// Any other ends where one of these begins, unless that is in its pronouns.
	endPattern = regexp.MustCompile(`(?i)\\,|[(\[]\s*` + pronounSet + `\s*[)\]]|(?P<end>[` + commas + `]|\s+(?:and|plus|[+|&•])(?:\s|$)|\s[@&]|\s` + partPrefix + `|` + mention + `)|\pL\pL(?P<and>&)\pL\pL`)
	// A full stop after these belongs to the name.
	shortFormPattern = regexp.MustCompile(`(?i)(?:^|[\s.])(?:\pL|jr|sr|esq|\.)\.$`)
)

// ParseActor reads one name, with any part before it and pronouns after it:
// "Ann", "hero=Ann/she", "hero: Ann (she/her)". Quotes around the name, and an
// at sign before it, are dropped. Anything else is part of the name.
func ParseActor(text string) Actor {
	a := Actor{Name: strings.TrimSpace(norm.NFKC.String(text))}
	a.readLabels()
	if quotedPattern.MatchString(a.Name) {
		inside := []rune(a.Name)
		a.Name = strings.TrimSpace(string(inside[1 : len(inside)-1]))
		a.readLabels()
	} else if name := strings.TrimPrefix(a.Name, "@"); name != "" {
		a.Name = name
	}
	return a
}

// readLabels moves a part and pronouns out of the name, unless they are known already.
func (a *Actor) readLabels() {
	if m := partPattern.FindStringSubmatch(a.Name); m != nil && a.Part == "" {
		a.Part, a.Name = partWords[strings.ToLower(m[1])], a.Name[len(m[0]):]
	}
	if m := pronounPattern.FindStringSubmatch(a.Name); m != nil && a.Pronouns == "" {
		a.Pronouns, a.Name = Pronouns(strings.ToLower(m[1]+m[2]+m[3])), strings.TrimSuffix(a.Name, m[0])
	}
}

// ParseCast reads a list of what [ParseActor] reads, parted by commas,
// semicolons, "and" or "&". Quotes keep a name whole, and mentions need nothing between them.
func ParseCast(text string) (cast []Actor) {
	text = strings.TrimSpace(norm.NFKC.String(text))
	if len(text) > 1 && text[0] == '[' && strings.IndexByte(text, ']') == len(text)-1 {
		text = text[1 : len(text)-1]
	}
	if !shortFormPattern.MatchString(text) {
		text = strings.TrimSuffix(strings.TrimSuffix(text, "."), "。")
	}
	for {
		text = text[len(gapPattern.FindString(text)):]
		if text == "" {
			return cast
		}
		entry := firstEntry(text)
		cast = append(cast, ParseActor(strings.ReplaceAll(entry, `\,`, ",")))
		text = text[len(entry):]
	}
}

// firstEntry returns the start of a list up to the end of its first entry, which is never empty.
func firstEntry(text string) string {
	if m := closedPattern.FindStringSubmatch(text); m != nil {
		return m[closedPattern.SubexpIndex("entry")] + m[closedPattern.SubexpIndex("quoted")]
	}
	for from := len(partPattern.FindString(text)); ; {
		m := endPattern.FindStringSubmatchIndex(text[from:])
		if m == nil {
			return text
		}
		if end := max(m[2*endPattern.SubexpIndex("end")], m[2*endPattern.SubexpIndex("and")]); end >= 0 && from+end > 0 {
			return text[:from+end]
		}
		from += m[1]
	}
}
