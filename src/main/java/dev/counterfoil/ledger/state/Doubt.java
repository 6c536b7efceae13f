package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.NumberGivenTwice;
import java.util.List;
import java.util.Map;

/**
 * A reason for one computer to stay off a counter, which says nothing against the book and so stops nobody else. An
 * admin's acknowledgement or reset answers it.
 *
 * @param why what the user is told
 * @param found what the answer puts on the record
 * @param seen the numbers that went out elsewhere, by period
 * @param twice those of them that went out here too
 */
public record Doubt(Message why, Message found, Map<String, HighestNumber> seen, List<NumberGivenTwice> twice) {}
