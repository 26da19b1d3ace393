import { expect, it } from 'vitest';
import { inflectionsOf } from './inflections.ts';

it.each([
  ['designer designers', 'design designed designing'],
  ['design designs designed designing', 'designer designation'],
  ['manage manages managed managing', 'manager management manageable'],
  ['plan plans planned planning', 'plane planner'],
  ['study studies studied studying', 'student studious'],
  ['process processes processed processing', 'processor procession'],
  ['care cares cared caring', 'car careful carer'],
  ['teach teaches teaching taught', 'teacher'],
  ['child children', 'childish'],
  ['midwife midwives', 'midwifery'],
  ['secretary secretaries', 'secretarial secret'],
  ['nurse nurses', 'nursing nursery'],
  ['engineer engineers', 'engineering engine'],
  ['coached coaching', 'coach coaches'],
  ['mentor mentors mentored mentoring', 'mentorship'],
  ['led leading', 'lead leader'],
  ['marketing', 'market marketer'],
  ['excel', 'excelled excellent'],
])('%j are one word, and %j are not it', (forms, others) => {
  for (const form of forms.split(' ')) {
    const found = inflectionsOf(form);
    expect(found).toEqual(expect.arrayContaining(forms.split(' ')));
    expect(found.filter((each) => others.split(' ').includes(each))).toEqual([]);
  }
});
