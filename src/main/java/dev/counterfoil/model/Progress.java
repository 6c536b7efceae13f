package dev.counterfoil.model;

/** Is told how far a long call has come. To cancel the call, throw from here: the exception reaches the caller. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    void at(long done, long total);
}
