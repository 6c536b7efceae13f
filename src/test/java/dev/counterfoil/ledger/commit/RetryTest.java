package dev.counterfoil.ledger.commit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RetryTest {
    @Test
    void theWaitBeginsAgainOnlyWhenTheLineMoves() throws InterruptedException {
        Retry retry = new Retry(Retry.Work.WRITE, Duration.ofSeconds(2), () -> true, "key");
        StoreFailure busy = new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), null);
        Thread.sleep(2_100);

        assertThat(retry.findFinal(busy)).isPresent();
        assertThat(retry.findFinal(busy.renewingWait())).isEmpty();
    }
}
