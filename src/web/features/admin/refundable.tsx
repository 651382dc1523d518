import { useState } from "react";
import { type ListedPayment, listPayments } from "#core/admin/billing.ts";
import { type Read, useRead } from "./calls.ts";
import { useWords } from "./use-words.ts";

export const isRefundable = ({ status, amount, returned, isRefundPending }: ListedPayment) =>
  status === "completed" && amount > returned && !isRefundPending;

/** As it was first read, so that a second try cannot reach another. Null if there is none. */
export function useLastPayment(subscriptionId: string): Read<ListedPayment | null> {
  const { value, ...read } = useRead(listPayments, { search: subscriptionId });
  const [last, setLast] = useState<ListedPayment | null>();
  if (value && last === undefined) {
    setLast(value.rows.find(({ status, amount }) => status === "completed" && amount > 0) ?? null);
  }
  return { ...read, value: last };
}

export function WhatIsRefunded({ payment }: { payment: ListedPayment }) {
  const { t, date, money } = useWords();
  const amount = money({ ...payment, amount: payment.amount - payment.returned });
  return <p>{t("admin.billing.refundHelp", { amount, date: date(payment.at) })}</p>;
}
