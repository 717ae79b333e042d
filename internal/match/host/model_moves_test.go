package host_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// as turns a caller back into the request that it came from.
func as(who casino.Caller) *bot.Request {
	return &bot.Request{ID: bot.InteractionID(who.Interaction), Guild: "g", User: bot.User{ID: bot.UserID(who.User), Name: who.Name}}
}

func (m *model) bet(who casino.Caller) error {
	stake, target := m.amount(who.User), 1+m.random.IntN(60)
	sure(m.casino.SetTarget(m.t.Context(), m.caller(string(who.User)), target))(m.t)
	opening := match.Opening{Amount: new(typed.Exactly(stake))}
	id, err := m.play(as(who), "sevens", opening)
	if err != nil {
		return err
	}
	m.open[id] = &modelRound{game: "sevens", season: m.house.Book()}
	m.sit(id, who.User, stake, target)
	if _, err := m.play(as(who), "sevens", opening); !errors.Is(err, casino.ErrRepeat) {
		return fmt.Errorf("one interaction came twice, and gave %q", fmt.Sprint(err))
	}
	return nil
}

func (m *model) sitDown(who casino.Caller) error {
	money := m.random.Int64N(3000)
	_, err := m.casino.StartSitting(m.t.Context(), who, 1+m.random.IntN(60), new(typed.Exactly(money)))
	if err == nil {
		m.chips[purse{who.User, 0}] = money - 1000
	}
	return err
}

func (m *model) give(who casino.Caller) error {
	to, chips := pick(m, m.users), m.amount(who.User)
	_, err := m.casino.Give(m.t.Context(), who, m.player(to), typed.Exactly(chips))
	if err == nil {
		m.add(m.purse(who.User), -chips)
		m.add(m.purse(to), chips)
	}
	return err
}

func (m *model) grant(who casino.Caller) error {
	to := pick(m, m.users)
	_, err := m.casino.Grant(m.t.Context(), who, m.player(to), 777)
	m.add(m.purse(to), 777)
	return err
}

func (m *model) daily(who casino.Caller) error {
	claim, err := m.casino.Daily(m.t.Context(), who)
	if err == nil {
		p := m.purse(who.User)
		m.add(p, max(100+10*int64(min(claim.Streak-1, 10)), m.limits.MinBet-m.balance(p)))
	}
	return err
}

func (m *model) rules(who casino.Caller) error {
	_, err := m.casino.SetLeague(m.t.Context(), who, !m.house.League)
	return err
}

func (m *model) endSeason(who casino.Caller) error {
	_, err := league.In(m.casino).EndSeason(m.t.Context(), who, m.house.Season, league.Message{})
	sure(0, league.In(m.casino).NameWinners(m.t.Context(), who.Guild))(m.t)
	return err
}

func (m *model) setLimits(who casino.Caller) error {
	limits := casino.Limits{MinBet: pick(m, []int64{1, 1, 150}), MaxBet: pick(m, []int64{400, typed.MaxAmount, typed.MaxAmount}), Open: map[string]bool{}}
	for _, game := range append(m.anteGames(), "sevens", "table", "poker") {
		limits.Open[game] = m.random.IntN(8) > 0
	}
	_, err := m.casino.SetLimits(m.t.Context(), who, limits)
	if err == nil {
		m.limits = limits
	}
	return err
}

func (m *model) takeBreak(who casino.Caller) error {
	length := pick(m, []time.Duration{time.Second, 30 * time.Second})
	if until := m.now().Add(length); until.After(m.breaks[who.User]) {
		m.breaks[who.User] = until
	}
	_, err := m.casino.TakeBreak(m.t.Context(), who, length)
	return err
}

// forget leaves a player's chips and seats to nobody, and brings in a newcomer.
func (m *model) forget(who casino.Caller) error {
	m.ghosts = append(m.ghosts, m.checkedPurses(who.User)...)
	sure(0, m.casino.Forget(m.t.Context(), who, m.runner.Abandon))(m.t)
	m.users[slices.Index(m.users, who.User)] = casino.UserID(fmt.Sprint("newcomer", m.step))
	return nil
}

func (m *model) sit(id casino.RoundID, user casino.UserID, stake int64, target int) {
	r := m.open[id]
	if r == nil || r.season != m.house.Book() {
		m.t.Fatalf("move %d: %s was seated at round %d, which is closed or under other rules", m.step, user, id)
	}
	r.seats = append(r.seats, modelSeat{m.purse(user), stake, target})
	m.stake(user, r.game, stake)
}

func (m *model) anyRound() casino.RoundID {
	return cmp.Or(m.focus, pick(m, append([]casino.RoundID{-1}, m.rounds...)))
}

// gather opens a game and gets it under way, which scattered moves seldom do.
func (m *model) gather(who casino.Caller) error {
	if err := m.openTable(who); err != nil {
		return err
	}
	m.focus = m.rounds[len(m.rounds)-1]
	for range 3 {
		m.try("join", m.join)
	}
	m.try("roll", m.roll)
	m.try("choose", m.choose)
	m.focus = 0
	return nil
}

func (m *model) openTable(who casino.Caller) error {
	r := &modelRound{game: "table", host: who.User, season: m.house.Book(), token: string(who.Interaction)}
	if m.random.IntN(4) > 0 {
		r.game, r.ante = pick(m, []string{m.leastPaidGame(), pick(m, m.anteGames())}), 1+m.amount(who.User)/10
		r.ante += m.game(r.game).Info().LeastBuyIn
	}
	id, err := m.process.open(string(who.User), r.token, r.game, r.ante)
	if err != nil {
		return err
	}
	if back := m.open[id]; back != nil || id < 0 { // a game of theirs has come back in place of a new one
		if back != nil {
			back.token = r.token
		}
		return bot.Refuse("nothing was opened")
	}
	m.open[id], m.rounds = r, append(m.rounds[max(len(m.rounds)-2, 0):], id)
	if r.ante > 0 {
		m.sit(id, who.User, r.ante, 0)
	}
	return nil
}

// anyTable returns a recent lobby's round and what the model has of it, which is blank if it has closed.
func (m *model) anyTable() (casino.RoundID, modelRound) {
	id := m.anyRound()
	if r := m.open[id]; r != nil {
		return id, *r
	}
	return id, modelRound{}
}

func (m *model) join(who casino.Caller) error {
	id, r := m.anyTable()
	stake, target, handle := r.ante, 1+m.random.IntN(80), m.Join
	if r.ante == 0 {
		stake = m.amount(who.User) / 4
		handle = m.betting(stake, target)
	}
	late := id > 0 && m.round(id).State != ""
	err := m.press(handle, string(who.User), r.token, id)
	if err == nil && !late { // a latecomer plays for points
		m.sit(id, who.User, stake, target)
	}
	return err
}

func (m *model) leave(who casino.Caller) error {
	id, was := m.anyTable()
	if err := m.press(m.Leave, string(who.User), was.token, id); err != nil {
		return err
	}
	r := m.open[id]
	i := slices.IndexFunc(r.seats, func(s modelSeat) bool { return s.purse.user == who.User })
	m.add(r.seats[i].purse, r.seats[i].stake)
	r.seats = slices.Delete(r.seats, i, i+1)
	return nil
}

func (m *model) roll(who casino.Caller) error {
	id, r := m.anyTable()
	return m.press(m.Start, string(cmp.Or(r.host, who.User)), r.token, id)
}

// choose presses at random on a game in play: once on its message, and then on any private view that opens.
func (m *model) choose(who casino.Caller) error {
	var r modelRound
	for _, id := range slices.Sorted(maps.Keys(m.open)) {
		if open := m.open[id]; open.ante > 0 && len(open.seats) > 0 && m.round(id).State != "" {
			r, who.User = *open, pick(m, open.seats).purse.user
		}
	}
	shown, err := m.message(r.token), bot.Refuse("there is nothing to press")
	for range 4 {
		request, action := m.request(string(who.User), r.token), bot.Action{}
		if menu, buttons := shown.Select, slices.Concat(shown.Buttons...); menu != nil {
			action, request.Selected = menu.Action, []string{pick(m, menu.Choices).Value}
		} else if len(buttons) > 0 {
			action = pick(m, buttons).Action
		}
		if !strings.Contains(action.Name, "move") && !strings.Contains(action.Name, "view") {
			break
		}
		request.Args = action.Args
		shown, err = m.Actions()[action.Name](m.t.Context(), request)
		if err != nil {
			return err
		}
		m.done["press in "+r.game]++
		m.deliver(request, shown)
		if shown.FollowUp != nil {
			shown = *shown.FollowUp
		}
	}
	return err
}

func (m *model) wait(casino.Caller) error {
	if m.random.IntN(10) == 0 {
		m.skip(9 * time.Hour)
	}
	for range 1 + m.random.IntN(12) {
		m.skip(pick(m, []time.Duration{time.Second, time.Second, time.Second, time.Second, 20 * time.Second}))
		m.tick()
	}
	return nil
}

func (m *model) deal(who casino.Caller) error {
	stake := m.amount(who.User) / 4
	opening := match.Opening{Amount: new(typed.Exactly(stake)), Options: pick(m, poker.Games()[:2]).Name()}
	id, err := m.play(as(who), "poker", opening)
	if err == nil && m.open[id] == nil {
		m.open[id] = &modelRound{game: "poker", host: who.User, season: m.house.Book()}
		m.sit(id, who.User, stake, 0)
	}
	return err
}

func (m *model) draw(who casino.Caller) error {
	id := m.anyRound()
	for open, r := range m.open {
		if r.game == "poker" && r.host == who.User {
			id = open
		}
	}
	if r := m.open[id]; r != nil && r.game != "poker" {
		id = -1
	}
	return m.moveAlone(as(who), id, "draw 0")
}
