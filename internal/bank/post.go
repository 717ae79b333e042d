package bank

import "errors"

// A Post is a message that a channel is owed.
type Post struct {
	// Name is unique among all posts that are owed.
	Name  string
	Guild GuildID
	// Kind says what words it, and Facts are what that needs. They must name nobody.
	Kind, Facts string
	// Token, Channel and Message are the way to Discord. Any may be empty.
	Token, Channel, Message string
	// Edit has the post replace that message, if it can still be reached.
	Edit bool
	// DueAt is when it is next to be tried, and ExpiresAt when it is no longer worth sending.
	DueAt, ExpiresAt Millis
	Tries            int
}

// AddPost stores a post, unless one of its name is owed already.
func (tx *Tx) AddPost(p Post) {
	tx.exec(`INSERT INTO posts (name, guild_id, kind, facts, token, channel, message, edit, due_at, tries, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0, $10) ON CONFLICT DO NOTHING`,
		p.Name, p.Guild, p.Kind, p.Facts, p.Token, p.Channel, p.Message, p.Edit, p.DueAt, p.ExpiresAt)
}

// DuePosts returns the posts, of all servers, that have waited longest.
func (tx *Tx) DuePosts(limit int) ([]Post, error) {
	return all(tx, func(p *Post) []any {
		return []any{&p.Name, &p.Guild, &p.Kind, &p.Facts, &p.Token, &p.Channel, &p.Message, &p.Edit, &p.DueAt, &p.Tries, &p.ExpiresAt}
	}, `SELECT name, guild_id, kind, facts, token, channel, message, edit, due_at, tries, expires_at
		FROM posts WHERE due_at <= $1 ORDER BY due_at, name LIMIT $2`, tx.now, limit)
}

// ErrPostTaken says that another process has tried a post since it was read.
var ErrPostTaken = errors.New("bank: the post has been claimed")

// ClaimPost counts a try of a post as it was read, and puts off the next. The commit fails with [ErrPostTaken] if it has changed.
func (tx *Tx) ClaimPost(p Post, nextTry Millis) {
	tx.execOne(ErrPostTaken, `UPDATE posts SET tries = tries + 1, due_at = $3 WHERE name = $1 AND tries = $2`, p.Name, p.Tries, nextTry)
}

// DropPost deletes a post.
func (tx *Tx) DropPost(name string) { tx.exec(`DELETE FROM posts WHERE name = $1`, name) }
