package org.sluice.design.discover;

/**
 * A column of dates that can be read with the day or with the month first.
 *
 * @param field its index in the layout
 * @param example one of its values
 */
public record OpenDate(int field, String example) {}
