package bank

import (
	"context"
	"database/sql"
)

// A sqlConnection runs statements one at a time, on a [sql.Tx] or on a [sql.Conn] in a transaction.
type sqlConnection struct {
	sql interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (c sqlConnection) send(ctx context.Context, statements []statement) error {
	for _, s := range statements {
		run := c.exec
		if s.row != nil {
			run = c.query
		}
		if err := run(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

func (c sqlConnection) exec(ctx context.Context, s statement) error {
	result, err := c.sql.ExecContext(ctx, s.query, s.args...)
	if err != nil || s.missed == nil {
		return err
	}
	if changed, err := result.RowsAffected(); err != nil || changed > 0 {
		return err
	}
	return s.missed
}

func (c sqlConnection) query(ctx context.Context, s statement) error {
	rows, err := c.sql.QueryContext(ctx, s.query, s.args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := s.row(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
