package bot

import (
	"cmp"

	"github.com/saloon/saloon/internal/discord"
)

// defaultFileLimit holds where an interaction names no other.
const defaultFileLimit = 10 << 20

func newRequest(in *discord.Interaction) *Request {
	maker := in.Maker()
	r := &Request{
		ID:            in.ID,
		User:          newUser(maker.User, maker.Nick),
		Guild:         in.Guild,
		Channel:       in.Channel,
		Manager:       maker.Manages(),
		FileLimit:     cmp.Or(in.FileLimit, defaultFileLimit),
		Args:          parseAction(in.Data.CustomID).Args,
		Selected:      in.Data.Values,
		Time:          in.Time(),
		CanPost:       in.CanPost(),
		Guest:         in.Guest(),
		ForcedPrivate: in.ForcedPrivate(),
		Origin:        newRef(in, in.Message.ID, in.Message.Private()),
		values:        map[string]string{},
		users:         map[UserID]User{},
		openChannels:  in.OpenChannels(),
	}
	_, options := in.Command()
	for _, o := range options {
		r.values[o.Name] = unmarkSuits(o.Text())
	}
	for _, field := range in.Data.Fields {
		r.values[field.Input.CustomID] = unmarkSuits(field.Input.Value)
	}
	for id, u := range in.Data.Resolved.Users {
		r.users[id] = newUser(u, in.Data.Resolved.Members[id].Nick)
	}
	return r
}

func newUser(u discord.User, nick string) User {
	return User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Username: u.Username, Bot: u.Bot}
}

// newRef returns the routes to a message that the interaction has made or was pressed on.
func newRef(in *discord.Interaction, id MessageID, private bool) MessageRef {
	ref := MessageRef{Token: in.Token, Message: id}
	if !private && in.CanPost() {
		ref.Channel = in.Channel
	}
	return ref
}
