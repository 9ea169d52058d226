// A Java program's calls are turned to this, so that the number of a run decides its chance and its clock. See chance.ts.
package milepost;

public class Chance {
  private static final String[] GIVEN = System.getenv("MILEPOST_CHANCE").split(" ");
  private static final long SECOND = 1000000000L;
  private static final long SEED = Long.parseLong(GIVEN[0]);
  private static final long START = Long.parseLong(GIVEN[1]);
  private static final long PATIENCE = Long.parseLong(GIVEN[2]);
  private static final java.util.SplittableRandom DEVICE = new java.util.SplittableRandom(SEED);
  private static long reads, elapsed;

  // A line at a time, as from a keyboard. Or the first of several Scanners would take all of it.
  public static final java.io.InputStream in = new java.io.InputStream() {
    public int read() throws java.io.IOException { return System.in.read(); }

    public int read(byte[] into, int from, int most) throws java.io.IOException {
      int count = 0;
      for (int next = 0; count < most && next != '\n' && (next = read()) >= 0; ) into[from + count++] = (byte) next;
      return count == 0 && most > 0 ? -1 : count;
    }
  };

  public static long seed() { return DEVICE.nextLong(); }

  public static double random() { return DEVICE.nextDouble(); }

  public static long nanoTime() {
    elapsed += ++reads > PATIENCE ? SECOND / 100 : 1000;
    return START * SECOND + SEED % (SECOND / 2) + elapsed;
  }

  public static long currentTimeMillis() { return nanoTime() / 1000000; }

  public static void sleep(Object... time) throws InterruptedException {}
}
