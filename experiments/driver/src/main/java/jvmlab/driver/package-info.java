/** Runs on the JDK under test, with the JMH of the measured jar. */
package jvmlab.driver;
