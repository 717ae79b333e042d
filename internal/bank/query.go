package bank

import (
	"database/sql"
	"errors"
)

// Every statement in this package is valid in both SQLite and PostgreSQL, and goes through these helpers.

// columns returns the places in a value into which a row is scanned.
type columns[T any] func(*T) []any

// single scans a row of one column.
func single[T any](v *T) []any { return []any{v} }

// one returns the query's first row, or ErrNotFound.
func one[T any](tx *Tx, into columns[T], query string, args ...any) (T, error) {
	var v T
	err := tx.sql.QueryRowContext(tx.ctx, query, args...).Scan(into(&v)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return v, err
}

// all returns every row of the query.
func all[T any](tx *Tx, into columns[T], query string, args ...any) ([]T, error) {
	var list []T
	err := each(tx, into, func(v T) { list = append(list, v) }, query, args...)
	return list, err
}

// each hands over the query's rows one at a time. Visit must not use the transaction.
func each[T any](tx *Tx, into columns[T], visit func(T), query string, args ...any) error {
	rows, err := tx.sql.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var v T
		if err := rows.Scan(into(&v)...); err != nil {
			return err
		}
		visit(v)
	}
	return rows.Err()
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.sql.ExecContext(tx.ctx, query, args...)
	return err
}

// execOne runs a statement that should touch a row, and returns missed if it touches none.
func (tx *Tx) execOne(missed error, query string, args ...any) error {
	result, err := tx.sql.ExecContext(tx.ctx, query, args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return missed
	}
	return err
}

// orNull stores a zero id as NULL.
func orNull[ID ~int64](id ID) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(id), Valid: id != 0}
}
